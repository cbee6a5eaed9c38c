import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createClient, unwrap } from "@rulebench/client";
import { createLocalPolicy } from "@rulebench/client/local";
import { createGuard } from "@rulebench/policy-core/guard";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startLoopbackServer } from "../../../../test/support/loopback-server.js";
import { useServer } from "../../../../test/support/server.js";

const scorer = await startLoopbackServer((_request, _response, body) => ({ risky: body.includes("refund") }));
afterAll(scorer.close);
const server = useServer({ env: { RULEBENCH_OUTBOUND_HOSTS: scorer.host } });

/** A local policy whose line to the server can be cut, before a request or after it. */
async function connect(workspace, options = {}) {
  const backend = await workspace.addService();
  const line = { isCut: false, losesReplies: false, statuses: [], errors: [], ...options.line };
  const local = createLocalPolicy({
    url: server.url,
    key: backend.key,
    refreshMs: 30,
    onError: (error) => line.errors.push(error.message),
    async fetch(request) {
      if (line.isCut) throw new Error("The line is cut");
      const response = await fetch(request);
      line.statuses.push(response.status);
      if (line.losesReplies) throw new Error("The reply was lost");
      return response;
    },
    ...options,
  });
  onTestFinished(() => local.close().catch(() => {}));
  return { local, line, backend };
}

const act = { user: "admin", tool: "act" };

describe("the client", () => {
  test("gives typed data, or an error with the server's code and fields", async () => {
    const { admin } = await server.workspace();
    const client = createClient({ url: `${server.url}/`, key: admin.key });

    expect((await unwrap(client.GET("/api/v1/me"))).id).toBe("admin");
    await expect(unwrap(client.POST("/api/v1/groups", { body: {} }))).rejects.toMatchObject({
      name: "ApiError",
      status: 422,
      code: "invalid",
      details: [{ path: "name" }],
    });
  });

  test("says when the server cannot be reached", async () => {
    const gone = await startLoopbackServer();
    await gone.close();
    await expect(unwrap(createClient({ url: gone.url }).GET("/api/v1/me"))).rejects.toMatchObject({
      status: 0,
      message: expect.stringContaining("ECONNREFUSED"),
    });
  });
});

describe("deciding in process", () => {
  test("it agrees with the service on groups, attributes, packs, agents and classifiers", async () => {
    const workspace = await server.workspace();
    const mina = await workspace.addMember({ groups: ["support"], attributes: { limit: 50 } });
    await workspace.admin.ok.post("/packs", {
      name: "checks",
      connection: { kind: "custom_api", base_url: scorer.url },
      tools: ["score", "pay"].map((name) => ({ name, request: { method: "POST", path: "/" } })),
    });
    await workspace.setRules([
      { id: "agents", effect: "ask", sources: ["subagent"], subjects: [{ group: "support" }] },
      {
        id: "limit",
        effect: "block",
        targets: [{ pack: "checks" }],
        conditions: [{ path: "amount", op: "gt", value_from: "user.attributes.limit" }],
      },
      {
        id: "risky",
        effect: "block",
        conditions: [{ classifier: { tool: "score" }, path: "risky", op: "eq", value: true }],
      },
    ]);
    const { local, backend } = await connect(workspace);
    await local.ready();

    const deciding = new Set();
    for (const user of [mina.id, "admin"]) {
      for (const agent of [undefined, "bot"]) {
        for (const params of [{ amount: 10 }, { amount: 90 }, { amount: 10, note: "refund" }]) {
          const { id: _id, ...here } = await local.decideAsync({ user, agent, tool: "pay", params });
          expect(here).toEqual(
            await backend.ok.post("/decisions", { user_id: user, agent_id: agent, tool: "pay", params }),
          );
          deciding.add(here.rule_id);
        }
      }
    }
    expect(deciding).toEqual(new Set([null, "agents", "limit", "risky"]));
    await local.flush();
    expect((await workspace.admin.ok.get(`/tool-calls?user_id=${mina.id}`)).items.at(-1)).toMatchObject({
      pack: "checks",
      classifiers: [{ answer: { risky: false } }],
    });
    expect(() => local.decide({ user: "nobody", tool: "pay" })).toThrow('no member "nobody"');
  });

  test("it allows nothing before it has a snapshot, then follows each change, asking by ETag", async () => {
    const workspace = await server.workspace();
    await workspace.setRules([]);
    const { local, line } = await connect(workspace);
    expect(local.decide(act)).toMatchObject({
      allowed: false,
      revision: null,
      reason: expect.stringContaining("not been fetched"),
    });

    await local.ready();
    expect(local.decide(act)).toMatchObject({ allowed: true, revision: 1 });
    await expect.poll(() => line.statuses).toContain(304);

    await workspace.setRules([], "block");
    await expect.poll(() => local.decide(act)).toMatchObject({ allowed: false, revision: 2 });
  });

  test("it keeps the last snapshot through a short outage, and stops allowing in a long one", async () => {
    const workspace = await server.workspace();
    await workspace.setRules([]);
    const { local, line } = await connect(workspace, { maxAgeMs: 600_000 });
    await local.ready();

    line.isCut = true;
    await expect.poll(() => line.errors.join()).toContain("cannot be reached");
    expect(local.decide(act).allowed).toBe(true);

    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 601_000);
    const late = local.decide(act);
    clock.mockRestore();
    expect(late).toMatchObject({ allowed: false, reason: expect.stringContaining("over 600 seconds") });
  });

  test("a revoked key ends allowing at the next refresh", async () => {
    const workspace = await server.workspace();
    await workspace.setRules([]);
    const { local, backend } = await connect(workspace, { record: false });
    await local.ready();

    await workspace.admin.ok.delete(`/keys/${backend.id}`);

    await expect
      .poll(() => local.decide(act))
      .toMatchObject({ allowed: false, reason: expect.stringContaining("revoked") });
  });

  test("history outlasts lost replies, and each call is stored once, masked, with its outcome", async () => {
    const workspace = await server.workspace();
    await workspace.setRules([]);
    const { local, line } = await connect(workspace);
    await local.ready();

    line.losesReplies = true;
    const params = { password: "hunter2", n: 1 };
    const { id } = local.decide({ ...act, params });
    params.n = 2;
    local.reportOutcome(id, { status: "succeeded" });
    await expect(local.flush()).rejects.toThrow("cannot be reached");
    line.losesReplies = false;
    await local.flush().catch(local.flush);

    expect((await workspace.admin.ok.get("/tool-calls")).items).toMatchObject([
      { id, params: { password: "[masked]", n: 1 }, outcome: { status: "succeeded" } },
    ]);
  });

  test("an entry that the service refuses is reported and holds up no other", async () => {
    const workspace = await server.workspace();
    await workspace.setRules([]);
    const { local, line } = await connect(workspace);
    await local.ready();

    for (const tool of ["a", "x".repeat(600), "b"]) local.decide({ user: "admin", tool });
    await local.close();

    expect((await workspace.admin.ok.get("/tool-calls")).items.map(({ tool }) => tool)).toEqual(["b", "a"]);
    expect(line.errors).toEqual([expect.stringContaining("Tool History refused an entry")]);
    expect(local.decide(act).allowed).toBe(false);
  });

  test("a script that ends without closing still sends its history", async () => {
    const { admin } = await server.workspace();
    const script = `import { createLocalPolicy } from "@rulebench/client/local";
      const rules = createLocalPolicy(${JSON.stringify({ url: server.url, key: admin.key })});
      await rules.ready();
      rules.decide(${JSON.stringify(act)});`;
    await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script]);
    expect((await admin.ok.get("/tool-calls")).items).toMatchObject([{ tool: "act" }]);
  });

  test("a guard's own classifier is used, and a call that nothing decided is recorded as a refusal", async () => {
    const workspace = await server.workspace();
    await workspace.setRules([
      { id: "risky", effect: "block", conditions: [{ classifier: { tool: "mine" }, op: "eq", value: true }] },
    ]);
    const { local } = await connect(workspace);
    const guard = createGuard({ policy: local, user: "admin", classify: () => false });
    expect(local.decide(act).decided_by).toBe("refusal");
    await local.ready();

    expect(await guard.check("act", {})).toBeUndefined();
    expect(await guard.check("act", "{}")).toMatchObject({
      reason: expect.stringContaining("must be an object"),
    });
    await local.flush();
    const { items } = await workspace.admin.ok.get("/tool-calls");
    expect(items.map(({ status }) => status)).toEqual(["refused", "allowed", "refused"]);
  });

  test("a call that cannot be recorded is not allowed", async () => {
    const workspace = await server.workspace();
    await workspace.setRules([]);
    const { local } = await connect(workspace);
    await local.ready();

    expect(local.decide({ ...act, params: { n: 1n } })).toMatchObject({
      allowed: false,
      reason: expect.stringContaining("cannot be recorded"),
    });
  });
});
