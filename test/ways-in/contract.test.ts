// The same calls through every way in. A way is `{ open(setting) }`, which gives `{ call(case), close?() }`, with:
// `asks` if it can put an ask to a person, `records` if it keeps Tool History, `decidesOnly` if it never sees a result.
// One that records sends an ask with no `answer` to the inbox, unless it `alwaysAsks`.
// One that `pauses` always has somebody to ask, and its framework words a no itself.
import { afterAll, describe, expect, test } from "vitest";
import { folderWith, fromJsonLines, rulebench, toJsonLines } from "../../apps/cli/test/support/rulebench.js";
import { startMcpHttpServer } from "../support/mcp-servers.js";
import { useServer } from "../support/server.js";
import { IN_FRAMEWORKS } from "./in-frameworks.js";
import { IN_PROCESS } from "./in-process.js";
import { PROGRAMS } from "./programs.js";

const upstream = await startMcpHttpServer();
afterAll(upstream.close);
const server = useServer({ env: { RULEBENCH_OUTBOUND_HOSTS: upstream.host } });

const over = (value) => [{ path: "amount", op: "gt", value }];
const refunds = [{ pack: "shop", tool: "refund" }];
const POLICY = {
  version: 1,
  default: "allow",
  rules: [
    { id: "reading", effect: "allow", targets: [{ tool: "get_*" }] },
    { id: "big", effect: "block", reason: "Too large.", targets: refunds, conditions: over(500) },
    { id: "medium", effect: "ask", reason: "Ask a lead.", targets: refunds, conditions: over(100) },
    {
      id: "agents",
      effect: "block",
      reason: "People only.",
      targets: [{ tool: "close" }],
      subjects: [{ agent: "*", group: "support" }],
    },
  ],
  redact: [{ id: "cards", targets: [{ tool: "get_card" }], find: ["card_numbers"] }],
};

const refund = (amount) => ({ tool: "refund", params: { amount } });
const card = { tool: "get_card", effect: "allow", rule_id: "reading", status: "allowed" };
const CASES = [
  {
    ...card,
    params: { reply: { card: "@card" } },
    seen: "[redacted]",
    outcome: "succeeded",
    redacted_by: ["cards"],
  },
  {
    ...card,
    params: { fail: "Bad card @card." },
    seen: "Bad card [redacted].",
    outcome: "failed",
    redacted_by: ["cards"],
  },
  {
    tool: "get_order",
    params: {},
    effect: "allow",
    rule_id: "reading",
    status: "allowed",
    seen: "done",
    outcome: "succeeded",
  },
  { ...refund(5), effect: "allow", rule_id: null, status: "allowed", seen: "done", outcome: "succeeded" },
  {
    tool: "get_order",
    params: { fail: "No such order." },
    effect: "allow",
    rule_id: "reading",
    status: "allowed",
    seen: "No such order.",
    outcome: "failed",
  },
  { ...refund(900), effect: "block", rule_id: "big", status: "blocked", seen: "Too large." },
  { ...refund("900"), effect: "block", rule_id: "big", status: "blocked", seen: "amount is a string" },
  { tool: "close", params: {}, effect: "block", rule_id: "agents", status: "blocked", seen: "People only." },
  {
    ...refund(200),
    effect: "ask",
    rule_id: "medium",
    status: "unanswered",
    seen: "Ask a lead.",
    outcome: "not_run",
  },
  {
    ...refund(201),
    answer: true,
    effect: "ask",
    rule_id: "medium",
    status: "approved",
    seen: "done",
    outcome: "succeeded",
  },
  {
    ...refund(202),
    answer: false,
    effect: "ask",
    rule_id: "medium",
    status: "declined",
    seen: "Ask a lead.",
    outcome: "not_run",
  },
  { ...refund(901), answer: true, effect: "block", rule_id: "big", status: "blocked", seen: "Too large." },
];

async function setUp(policy = POLICY) {
  const workspace = await server.workspace();
  await workspace.admin.ok.put("/tool-rules", { revision: 0, policy });
  const { id } = await workspace.addMember({ groups: ["support"] });
  const { key } = await workspace.addService();
  const user = { id, role: "member", groups: ["support"] };
  return {
    admin: workspace.admin,
    setting: {
      policy,
      url: server.url,
      key,
      user,
      agent: "bot",
      session: "s1",
      admin: workspace.admin,
      upstream,
    },
  };
}

describe.each(Object.entries({ ...IN_PROCESS, ...IN_FRAMEWORKS, ...PROGRAMS }))("%s", (_name, way) => {
  test("runs, refuses and records each call as every other way does", async () => {
    const { admin, setting } = await setUp();
    const usesInbox = way.records && !way.alwaysAsks;
    const cases = CASES.filter(({ answer, status }) =>
      way.asks ? !(way.pauses && status === "unanswered") : answer === undefined,
    ).map((each) =>
      usesInbox && each.status === "unanswered" ? { ...each, status: "waiting", outcome: undefined } : each,
    );
    const { call, close } = await way.open(setting);

    for (const each of cases) {
      const { ran, seen } = await call(each);
      const mayRun = ["allowed", "approved"].includes(each.status);
      expect(ran, JSON.stringify(each)).toBe(mayRun);
      if (mayRun ? !way.decidesOnly : !(way.pauses && each.answer === false))
        expect(JSON.stringify(seen), JSON.stringify(each)).toContain(each.seen);
    }
    await close?.();

    const history = (await admin.ok.get("/tool-calls")).items.toReversed();
    expect(history).toMatchObject(
      (way.records ? cases : []).map(({ tool, params, effect, rule_id, status, outcome, redacted_by }) => ({
        ...{
          tool,
          pack: "shop",
          params,
          user: setting.user,
          agent: "bot",
          effect,
          rule_id,
          status,
          revision: 1,
        },
        outcome:
          outcome && (outcome === "not_run" || !way.decidesOnly)
            ? { status: outcome, ...(redacted_by && { redacted_by }) }
            : null,
      })),
    );
  });

  test("lets nobody but a rule's approvers answer it, and runs the call once after their yes", async () => {
    const rules = [{ id: "finance", effect: "ask", targets: refunds, approvers: [{ role: "admin" }] }];
    const { admin, setting } = await setUp({ ...POLICY, rules });
    const { call, close } = await way.open(setting);
    // With a policy file, a guard's `onAsk` stands for the approvers, so only a prompt is made to say yes.
    const answer = way.records || way.alwaysAsks ? true : undefined;
    const first = call({ ...refund(200), answer });
    if (way.records) {
      const inbox = async () => (await admin.ok.get("/approvals?status=pending")).items;
      await expect.poll(inbox, { timeout: 60_000 }).toHaveLength(1);
      await admin.ok.post(`/approvals/${(await inbox())[0].id}/answer`, { approved: true });
      // On a slow machine the wait may have ended first.
      expect((await first).ran || (await call(refund(200))).ran).toBe(true);
      expect((await admin.ok.get("/approvals")).items).toMatchObject([{ status: "used" }]);
    } else expect(await first).toMatchObject({ ran: false, seen: expect.stringMatching(/approv/) });
    await close?.();
  });
});

test("the reply to an outcome, and check, give the redacted result", async () => {
  const { admin } = await setUp();
  const result = { card: "4242 4242 4242 4242" };
  const redacted = { result: { card: "[redacted]" }, redacted_by: ["cards"] };
  const { id } = await admin.ok.post("/tool-calls", { tool: "get_card" });
  expect(await admin.ok.put(`/tool-calls/${id}/outcome`, { status: "succeeded", result })).toMatchObject(
    redacted,
  );
  expect((await admin.ok.get(`/tool-calls/${id}`)).outcome).toMatchObject({
    ...redacted,
    masked: ["result.card"],
  });

  const { stdout } = await rulebench(["check", "--policy", "policy.json", "--json"], {
    cwd: folderWith({ "policy.json": POLICY }),
    input: toJsonLines([{ tool: "get_card", result }]),
  });
  expect(JSON.parse(stdout)).toMatchObject(redacted);
});

test("what only decides gives the same decisions: check, /decisions and the Simulator", async () => {
  const { admin, setting } = await setUp();
  const { user, agent } = setting;
  const calls = CASES.map(({ tool, params }) => ({ tool, pack: "shop", params }));
  const decisions = CASES.map(({ effect, rule_id }) => ({ effect, rule_id }));

  const { stdout } = await rulebench(["check", "--policy", "policy.json", "--json"], {
    cwd: folderWith({ "policy.json": POLICY }),
    input: toJsonLines(calls.map((call) => ({ ...call, user, agent }))),
  });
  expect(fromJsonLines(stdout)).toMatchObject(decisions);
  for (const route of ["/decisions", "/simulator/tool-call"]) {
    const replies = calls.map((call) => admin.ok.post(route, { ...call, user_id: user.id, agent_id: agent }));
    expect(await Promise.all(replies)).toMatchObject(decisions);
  }
  expect((await admin.ok.get("/tool-calls")).items).toEqual([]);
});
