import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, rulebench } from "../../../../apps/cli/test/support/rulebench.js";
import { useServer } from "../../../../test/support/server.js";

const server = useServer({ worker: true });

const bigRefunds = (value) => ({
  id: "big",
  effect: "block",
  targets: [{ tool: "refund" }],
  conditions: [{ path: "amount", op: "gt", value }],
});
const policyOf = (...rules) => ({ version: 1, default: "allow", rules });
const testOf = (amount, effect) => ({
  name: `Refund ${amount}`,
  call: { tool: "refund", params: { amount } },
  expect: { effect },
});

/** A workspace that blocks refunds over 500, and has seen refunds of 100, 700 and 2000. */
async function workspaceWithHistory() {
  const workspace = await server.workspace();
  await workspace.setRules([bigRefunds(500)]);
  const record = (params) => workspace.admin.ok.post("/tool-calls", { tool: "refund", params });
  for (const amount of [100, 700, 2000]) await record({ amount, password: "hunter22" });
  return workspace;
}

async function finished(admin, body) {
  const { id } = await admin.ok.post("/replays", body);
  await expect.poll(async () => (await admin.ok.get(`/replays/${id}`)).status).toBe("done");
  return admin.ok.get(`/replays/${id}`);
}

describe("saved tests", () => {
  it("are created with their call filled in, replaced and deleted", async () => {
    const { admin } = await server.workspace();
    const made = await admin.ok.post("/policy-tests", {
      ...testOf(1, "Allow"),
      call: { tool: "refund", params: { note: "\0" } },
    });
    expect(made).toMatchObject({
      expect: { effect: "allow" },
      call: { source: "chat", user: { role: "member" }, params: { note: "\0" } },
    });
    await admin.ok.put(`/policy-tests/${made.id}`, testOf(2, "block"));
    expect((await admin.ok.get("/policy-tests")).items).toMatchObject([{ id: made.id, name: "Refund 2" }]);
    await admin.ok.delete(`/policy-tests/${made.id}`);
    expect((await admin.ok.get("/policy-tests")).items).toEqual([]);
  });

  it("are refused with each problem's path", async () => {
    const { admin } = await server.workspace();
    const { status, body } = await admin.post("/policy-tests", {
      name: "x",
      call: {},
      expect: { effect: "deny" },
    });
    expect([status, body.error.details.map(({ path }) => path)]).toEqual([
      422,
      ["expect.effect", "call.tool"],
    ]);
  });

  it("stop at the workspace's limit, and the one too many is not kept", async () => {
    const { admin } = await server.workspace();
    const large = { ...testOf(1, "allow"), call: { tool: "t", params: { text: "x".repeat(4_000_000) } } };
    for (let count = 0; count < 7; count++) await admin.ok.post("/policy-tests", large);
    expect((await admin.post("/policy-tests", large)).status).toBe(413);
    expect((await admin.post("/policy-tests", testOf(1, "allow"))).status).toBe(201);
  });

  it("of the sample all pass", async () => {
    const { admin } = await server.workspace();
    await admin.ok.post("/sample");
    const { policy } = await admin.ok.get("/tool-rules");
    expect((await admin.ok.post("/tool-rules/preview", { policy })).tests).toEqual({
      passed: 6,
      failures: [],
    });
  });
});

it("tests and replays belong to one workspace's admins", async () => {
  const { admin, addMember } = await server.workspace();
  const [member, { admin: stranger }] = [await addMember(), await server.workspace()];
  const test = await admin.ok.post("/policy-tests", testOf(1, "allow"));
  const replay = await admin.ok.post("/replays", {});
  const replies = await Promise.all([
    member.get("/policy-tests"),
    member.post("/tool-rules/preview", { policy: policyOf() }),
    member.get(`/replays/${replay.id}`),
    stranger.put(`/policy-tests/${test.id}`, testOf(1, "block")),
    stranger.delete(`/policy-tests/${test.id}`),
    stranger.get(`/replays/${replay.id}`),
    stranger.delete(`/replays/${replay.id}`),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 404, 404, 404, 404]);
});

describe("a preview", () => {
  it("gives the changes, the flips and the failing tests, and saves nothing", async () => {
    const { admin } = await workspaceWithHistory();
    for (const test of [testOf(5, "allow"), testOf(600, "block"), testOf(6, "ask")])
      await admin.ok.post("/policy-tests", test);
    expect(await admin.ok.post("/tool-rules/preview", { policy: policyOf(bigRefunds(1000)) })).toMatchObject({
      revision: 1,
      changes: { edited: [{ id: "big", fields: ["conditions"] }] },
      has_older_calls: false,
      replay: {
        total: 3,
        newly_allowed: 1,
        examples: [{ call: { params: { amount: 700, password: "[masked]" } } }],
      },
      tests: {
        passed: 1,
        failures: [{ test: { name: "Refund 600" }, already_failing: false }, { already_failing: true }],
      },
    });
    expect((await admin.ok.get("/tool-rules")).revision).toBe(1);
    expect((await admin.ok.get("/tool-calls")).items).toHaveLength(3);
  });

  it("replays only the latest calls, and counts apart those that need a masked value", async () => {
    const { admin } = await workspaceWithHistory();
    const weak = {
      id: "weak",
      effect: "block",
      conditions: [{ path: "password", op: "starts_with", value: "hunter" }],
    };
    expect(await admin.ok.post("/tool-rules/preview", { policy: policyOf(weak), recent: 2 })).toMatchObject({
      has_older_calls: true,
      replay: { total: 2, flipped: 0, undecided: { masked: 2 } },
    });
  });
});

describe("a replay", () => {
  it("compares a draft with the saved rules, or the saved rules with what was recorded", async () => {
    const { admin, setRules } = await workspaceWithHistory();
    await setRules([bigRefunds(1000)]);
    expect(await finished(admin, { policy: policyOf() })).toMatchObject({
      done: 3,
      total: 3,
      report: { flipped: 1, examples: [{ call: { params: { amount: 2000 } } }] },
    });
    expect(await finished(admin, {})).toMatchObject({
      against: "recorded",
      report: { examples: [{ call: { params: { amount: 700 } } }] },
    });
    expect((await finished(admin, { filters: { effect: "block" } })).total).toBe(2);
    expect((await admin.ok.get("/replays")).items).toHaveLength(3);
  });

  it.each([
    [{ policy: { version: 1 } }],
    [{ against: "saved" }],
    [{ filters: { since: "2026-12-31T23:59:60Z" } }],
  ])("is refused for %j", async (body) => {
    const { admin } = await server.workspace();
    expect((await admin.post("/replays", body)).status).toBe(422);
  });
});

describe("keeping the policy in files", () => {
  async function checkout() {
    const workspace = await workspaceWithHistory();
    const cwd = folderWith();
    const env = { RULEBENCH_URL: server.url, RULEBENCH_KEY: workspace.admin.key };
    const run = (line) => rulebench(line.split(" "), { cwd, env });
    const read = (name = "p.yaml") => readFileSync(join(cwd, name), "utf8");
    const write = (text, name = "p.yaml") => writeFileSync(join(cwd, name), text);
    const limit = async () =>
      (await workspace.admin.ok.get("/tool-rules")).policy.rules[0].conditions[0].value;
    expect((await run("pull --policy p.yaml")).code).toBe(0);
    return { ...workspace, run, read, write, limit };
  }

  it("a pulled file is edited, reviewed against the workspace and pushed, twice over", async () => {
    const { run, read, write, limit } = await checkout();
    write(`# Our rules\n${read().replace("500", "1000")}`);
    expect((await run("diff --workspace p.yaml")).stdout).toContain('refund {"amount":501}');
    expect((await run("replay --workspace --policy p.yaml")).stdout).toContain(
      "3 calls: 1 flips (1 newly allowed)",
    );
    expect((await run("lint --workspace p.yaml")).stdout).toContain('The catalog has no tool "refund"');
    expect([(await run("push --policy p.yaml --dry-run")).code, await limit()]).toEqual([0, 500]);
    expect(await run("push --policy p.yaml")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("~ big: conditions"),
    });
    write(read().replace("1000", "900"));
    expect([(await run("push --policy p.yaml")).code, await limit()]).toEqual([0, 900]);
    await run("pull --policy p.yaml");
    expect(read()).toContain("# Our rules");
  });

  it("neither side's edit is overwritten when both have changed", async () => {
    const { run, read, write, limit, setRules } = await checkout();
    write(read(), "base.yaml");
    write(read().replace("500", "1000"));
    write(read(), "never-pulled.yaml");
    await setRules([bigRefunds(200)]);
    expect(await run("push --policy p.yaml")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("changed since the pull"),
    });
    for (const line of [
      "push --policy p.yaml --base base.yaml",
      "push --policy never-pulled.yaml",
      "pull --policy p.yaml",
    ]) {
      expect((await run(line)).code, line).toBe(1);
    }
    expect([await limit(), read()]).toEqual([200, expect.stringContaining("1000")]);

    await run("pull --policy p.yaml --force");
    expect([(await run("push --policy never-pulled.yaml --base p.yaml")).code, await limit()]).toEqual([
      0, 1000,
    ]);
  });

  it("saved tests and the catalog are pulled for use with no service, and a push that breaks a test is held back", async () => {
    const { run, read, write, limit, admin } = await checkout();
    await admin.ok.post("/policy-tests", testOf(600, "block"));
    write("tests: my own", "mine.yaml");
    expect([(await run("pull --policy p.yaml --tests mine.yaml")).code, read("mine.yaml")]).toEqual([
      1,
      "tests: my own",
    ]);
    await run("pull --policy p.yaml --tests t.yaml --catalog c.yaml");
    expect((await run("test --policy p.yaml t.yaml --catalog c.yaml --workspace")).stdout).toContain(
      "2 tests: 2 passed",
    );

    write(read().replace("500", "1000"));
    expect([(await run("push --policy p.yaml")).code, await limit()]).toEqual([1, 500]);
    expect([(await run("push --policy p.yaml --allow-failing-tests")).code, await limit()]).toEqual([
      0, 1000,
    ]);
  });
});
