import { describe, expect, test } from "vitest";
import { callerWith } from "../../../../test/support/api-client.js";
import { useServer } from "../../../../test/support/server.js";

const server = useServer();

describe("a claim of an agent or a source", () => {
  async function setUp() {
    const workspace = await server.workspace();
    await workspace.setRules(
      [
        { id: "never", effect: "block", targets: [{ tool: "wipe" }], subjects: [{ agent: "*" }] },
        { id: "bot", effect: "allow", subjects: [{ agent: "payroll-bot" }] },
        { id: "flows", effect: "allow", sources: ["workflow"] },
      ],
      "block",
    );
    const mina = await workspace.addMember();
    const keyFor = async (fields) =>
      callerWith(server.url, (await workspace.admin.ok.post("/keys", { name: "Bot", ...fields })).key);
    return { ...workspace, mina, keyFor };
  }
  const ruleFor = async (caller, fields) =>
    (await caller.ok.post("/decisions", { tool: "pay", ...fields })).rule_id;
  const asBot = { agent_id: "payroll-bot" };

  test("earns a member's key no allow, whatever origin it sends, and still meets a block", async () => {
    const { mina, addService } = await setUp();
    const origin = { unclaimed: { agent: "payroll-bot", source: "workflow" } };
    for (const claim of [asBot, { source: "workflow" }, { ...asBot, origin }])
      expect(await ruleFor(mina, claim)).toBe(null);
    expect(await ruleFor(mina, { ...asBot, tool: "wipe" })).toBe("never");
    expect(await ruleFor(await addService(), { ...asBot, user_id: mina.id })).toBe("bot");
  });

  test("is vouched for by an admin's grant of execute, and not by owning the agent or by an owner's grant", async () => {
    const { admin, mina } = await setUp();
    await mina.ok.post("/agents", { name: "Payroll bot" });
    const grant = (relation) => ({
      resource: { type: "agent", id: "payroll-bot" },
      member_id: mina.id,
      relation,
    });
    await mina.ok.put("/grants", grant("execute"));
    expect(await ruleFor(mina, asBot)).toBe(null);
    await admin.ok.put("/grants", grant("view"));
    expect(await ruleFor(mina, asBot)).toBe(null);
    await admin.ok.put("/grants", grant("execute"));
    expect(await ruleFor(mina, asBot)).toBe("bot");
  });

  test("is vouched for by a key that was made for it, which calls as nothing else", async () => {
    const { mina, keyFor } = await setUp();
    const bot = await keyFor({ member_id: mina.id, agents: ["payroll-bot"] });
    expect([await ruleFor(bot, asBot), await ruleFor(bot, {})]).toEqual(["bot", "bot"]);
    expect(await ruleFor(bot, { tool: "wipe" })).toBe("never");
    expect(await ruleFor(await keyFor({ member_id: mina.id, sources: ["workflow"] }), {})).toBe("flows");

    const backend = await keyFor({ agents: ["a", "b"] });
    for (const claim of [asBot, {}]) {
      const { status, body } = await backend.post("/decisions", { tool: "pay", user_id: mina.id, ...claim });
      expect([status, body.error.message]).toEqual([403, expect.stringContaining('"a", "b"')]);
    }
    expect((await backend.get("/snapshot")).status).toBe(403);
  });
});

describe("a call in Tool History", () => {
  async function setUp() {
    const workspace = await server.workspace();
    await workspace.setRules([
      { id: "asks", effect: "ask", targets: [{ tool: "refund" }] },
      { id: "blocks", effect: "block", targets: [{ tool: "wipe" }] },
    ]);
    const { admin } = workspace;
    const call = (body, key) => admin.post("/tool-calls", body, key && { "idempotency-key": key });
    const history = async () => (await admin.ok.get("/tool-calls")).items.toReversed();
    return { ...workspace, call, history };
  }

  test("says whether it waits, was approved and by whom, was declined or ran in shadow mode", async () => {
    const { admin, call, history } = await setUp();
    const ids = [];
    for (let count = 0; count < 4; count++) ids.push((await call({ tool: "refund" })).body.id);
    await admin.ok.put(`/tool-calls/${ids[1]}/answer`, { status: "approved" });
    await admin.ok.put(`/tool-calls/${ids[2]}/answer`, {
      status: "declined",
      by: "omar",
      note: "Not today.",
    });
    await admin.ok.put(`/tool-calls/${ids[3]}/outcome`, { status: "succeeded" });
    await call({ tool: "wipe", shadow: true });

    expect(await history()).toMatchObject([
      { status: "waiting", answer: null, outcome: null },
      { status: "approved", answer: { by: "admin" }, outcome: null },
      { status: "declined", answer: { by: "omar", note: "Not today." }, outcome: { status: "not_run" } },
      { status: "approved", outcome: { status: "succeeded" } },
      { status: "shadow", effect: "block" },
    ]);
  });

  test("takes one answer, from whoever recorded it, and none if it was not asked about", async () => {
    const { admin, addService, call } = await setUp();
    const answer = async (caller, { body }, status) =>
      (await caller.put(`/tool-calls/${body.id}/answer`, { status })).status;
    const [asked, blocked] = [await call({ tool: "refund" }), await call({ tool: "wipe" })];
    expect(await answer(await addService(), asked, "approved")).toBe(404);
    expect(await answer(admin, blocked, "approved")).toBe(409);
    expect(await answer(admin, asked, "declined")).toBe(200);
    expect(await answer(admin, asked, "declined")).toBe(200);
    expect(await answer(admin, asked, "approved")).toBe(409);
  });

  test("is stored once for an Idempotency-Key, with its first answer, however the repeats race", async () => {
    const { call, history, setRules, addService } = await setUp();
    const replies = await Promise.all(
      [1, 2, 3, 4, 5].map(() => call({ tool: "pay", params: { a: 1, b: 2 } }, "k")),
    );
    await setRules([], "block");
    replies.push(await call({ params: { b: 2, a: 1 }, tool: "pay" }, "k"));

    for (const { body } of replies) expect(body).toEqual({ ...replies[0].body, allowed: true });
    expect(await history()).toHaveLength(1);
    expect(await call({ tool: "pay", params: { a: 2 } }, "k")).toMatchObject({
      status: 422,
      body: { error: { message: expect.stringContaining("another body") } },
    });
    const other = await (await addService()).ok.post(
      "/tool-calls",
      { tool: "pay", user_id: "admin" },
      { "idempotency-key": "k" },
    );
    expect(other.allowed).toBe(false);
  });

  test("does not bind its key while it only waits for approval", async () => {
    const { call, history, setRules } = await setUp();
    const first = await call({ tool: "refund" }, "k");
    expect((await call({ tool: "refund" }, "k")).body).toEqual(first.body);
    await setRules([]);
    expect((await call({ tool: "refund" }, "k")).body.allowed).toBe(true);
    expect((await history()).map(({ status }) => status)).toEqual(["waiting", "allowed"]);
  });
});
