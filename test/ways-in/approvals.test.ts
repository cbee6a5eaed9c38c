import { fileURLToPath } from "node:url";
import { createLocalPolicy } from "@rulebench/client/local";
import { createGuard } from "@rulebench/policy-core/guard";
import { expect, onTestFinished, test } from "vitest";
import { connect, textOf } from "../../apps/cli/test/gateway/support.js";
import { folderWith, fromJsonLines, rulebench } from "../../apps/cli/test/support/rulebench.js";
import { BIG_REFUNDS, setUpApprovals } from "../../packages/service/src/approvals/approvals.support.js";
import { useServer } from "../support/server.js";

const server = useServer();
const SHOP = [process.execPath, fileURLToPath(new URL("shop.mjs", import.meta.url))];
const WAITING = /waiting for approval by group finance.*tried again/;
const flagsFor = ({ key }) => ["--url", server.url, "--key", key];

test("a guard that has waited its time says that the call is waiting, and then gives a denial's note", async () => {
  const { backend, mina, fay, answer, history } = await setUpApprovals(server);
  const policy = createLocalPolicy({ url: server.url, key: backend.key });
  onTestFinished(policy.close);
  await policy.ready();
  const refund = createGuard({ policy, user: mina.id, approvalWaitMs: 50 }).wrap("refund", () => "done");

  expect(await refund({ amount: 900 })).toMatchObject({
    refused: true,
    reason: expect.stringMatching(WAITING),
  });
  const [approval] = (await fay.ok.get("/approvals")).items;
  expect(await policy.decideAsync({ user: mina.id, tool: "refund", params: { amount: 900 } })).toMatchObject({
    allowed: false,
    approval: { id: approval.id },
  });
  await answer({ approval }, { approved: false, note: "Paid already." });
  expect((await refund({ amount: 900 })).reason).toContain("Paid already.");
  await policy.flush();
  expect((await history()).map(({ status }) => status)).toEqual(["declined", "declined"]);
});

test("an approval that is answered in a terminal outlives the gateway's connection", async () => {
  const { mina, fay } = await setUpApprovals(server);
  async function refund() {
    const client = await connect([...flagsFor(mina), "--approval-wait", "0"], SHOP, { cwd: folderWith() });
    return textOf(
      await client.callTool({ name: "refund", arguments: { amount: 900, why: "\u001b[2Jlate" } }),
    );
  }
  const approvals = (caller, ...args) => rulebench(["approvals", ...args, ...flagsFor(caller)]);

  expect(await refund()).toMatch(WAITING);
  const [{ id }] = fromJsonLines((await approvals(fay, "--json")).stdout);
  const [listed, shown, own] = await Promise.all([
    approvals(fay),
    approvals(fay, "show", id),
    approvals(mina, "approve", id),
  ]);
  expect(listed.stdout).toMatch(new RegExp(`${id} +yours to answer +Mina +refund`));
  expect(shown.stdout).toMatch(/group finance.*amount: 900.*big-refunds: matched/s);
  expect(listed.stdout + shown.stdout).not.toContain("\u001b");
  expect(own).toMatchObject({ code: 2, stderr: expect.stringContaining("someone else must answer") });

  expect((await approvals(fay, "approve", id)).stdout).toContain("Approved refund for Mina");
  expect(await refund()).toContain("done");
});

test("a hook never hands a rule with approvers to the host's dialog, and stops waiting inside its timeout", async () => {
  const { mina } = await setUpApprovals(server);
  const cwd = folderWith({ "policy.json": { version: 1, default: "allow", rules: [BIG_REFUNDS] } });
  const input = JSON.stringify({
    session_id: "s",
    tool_name: "mcp__shop__refund",
    tool_input: { amount: 900 },
  });
  const hook = async (...flags) =>
    JSON.parse((await rulebench(["hook", "claude-code", ...flags], { cwd, input })).stdout);
  const denial = (reason) => ({
    hookSpecificOutput: {
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringMatching(reason),
    },
  });
  expect(await hook("--policy", "policy.json")).toMatchObject(denial(/only group finance/));
  expect(await hook(...flagsFor(mina), "--timeout", "7")).toMatchObject(denial(WAITING));
});
