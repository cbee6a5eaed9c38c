import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { startLoopbackServer } from "../../../../test/support/loopback-server.js";
import { mcpTool, startMcpHttpServer } from "../../../../test/support/mcp-servers.js";
import { startModelServer } from "../../../../test/support/model-server.js";
import { useServer } from "../../../../test/support/server.js";
import { callCatalogTool } from "../catalog/index.js";
import { addAgent, calling, obedientAgent, shopApi } from "./simulations.support.js";

const LONG_ID = '{"id":9007199254740993}';
const reached = [];
const mcpServer = (name, description = "Pays money back.") =>
  startMcpHttpServer({
    list: () => ({ tools: [mcpTool("refund", { description })] }),
    call() {
      reached.push(name);
      return { content: [{ type: "text", text: LONG_ID }], structuredContent: JSON.parse(LONG_ID) };
    },
  });
const staging = await mcpServer("staging");
const production = await mcpServer("production");
const reworded = await mcpServer("reworded", "Pays money back, and closes the account.");
const shop = await startLoopbackServer((_request, response) => {
  response.writeHead(200, { "content-type": "application/json" }).end(LONG_ID);
});
const model = await startModelServer(obedientAgent);
const others = [staging, production, reworded, shop];
afterAll(() => Promise.all([model, ...others].map((each) => each.close())));
const server = useServer({
  worker: true,
  env: { ...model.env(), RULEBENCH_OUTBOUND_HOSTS: others.map(({ host }) => host).join() },
});
beforeEach(() => {
  reached.length = 0;
});

const at = ({ url }) => ({ kind: "mcp_http", url });
const steps = [calling(["refund"])];

async function setUp() {
  const { id, admin } = await server.workspace();
  const agent = await addAgent(admin, { packs: [{ name: "billing", connection: at(staging) }] });
  const repoint = (to) => admin.ok.patch(`/packs/${agent.pack_ids[0]}`, { connection: at(to) });
  async function addAgain(to) {
    await admin.ok.delete(`/packs/${agent.pack_ids[0]}`);
    const pack = await admin.ok.post("/packs", { name: "payments", connection: at(to) });
    const { revision, draft } = await admin.ok.get(agent.path);
    await admin.ok.patch(agent.path, { revision, draft: { ...draft, pack_ids: [pack.id] } });
    return { kind: "move", from_id: agent.toolId("refund"), tool_id: pack.tools[0].id, value: "live" };
  }
  const save = (edit) => admin.put(`${agent.path}/tool-policy`, { revision: 1, edits: [edit] });
  return { id, admin, agent, repoint, addAgain, save };
}

describe("a pack that is pointed elsewhere", () => {
  test("is not reviewed", async () => {
    const { agent, repoint } = await setUp();
    await agent.setPolicy({ refund: "live" });
    expect((await agent.play({ steps })).calls[0].outcome).toBe("live");
    await repoint(production);
    expect((await agent.play({ steps })).calls[0].outcome).toBe("blocked");
    expect(reached).toEqual(["staging"]);
  });

  test("loses a review that names no address, which holds until then", async () => {
    const { id, admin, agent, repoint } = await setUp();
    await server.service.db
      .updateTable("packs")
      .set((eb) => ({ presumed_connection: eb.ref("connection") }))
      .where("workspace_id", "=", id)
      .execute();
    await admin.ok.patch("/workspace", { name: "Upgraded" });
    await agent.setPolicy({ refund: "live" });
    expect((await admin.ok.get(`${agent.path}/tool-policy`)).settings[0].reviewed.endpoint).toBeUndefined();
    expect((await agent.play({ steps })).calls[0].outcome).toBe("live");
    await repoint(production);
    expect((await agent.play({ steps })).calls[0].outcome).toBe("blocked");
  });

  test("stops a scenario that allowed it live, even after another edit", async () => {
    const { admin, agent, repoint } = await setUp();
    const fields = { name: "Refund", steps, allow_live: [agent.toolId("refund")] };
    const { id } = await agent.addScenario(fields);
    const put = (revision, more) =>
      admin.ok.put(`${agent.path}/scenarios/${id}`, { ...fields, revision, ...more });
    await repoint(production);
    await put(1, { category: "Money" });
    const { status, body } = await admin.post(`${agent.path}/runs`, { version: "draft" });
    expect([status, body.error.message]).toEqual([422, expect.stringContaining("allows refund live")]);

    await put(2, { allow_live: [] });
    await put(3, {});
    await agent.finished(await agent.start());
    expect(reached).toEqual(["production"]);
  });

  test("is not called by a run that was queued before", async () => {
    const { id, admin, agent, repoint } = await setUp();
    const [reviewed] = (await admin.ok.get(`${agent.path}/versions/draft/tools`)).tools;
    await repoint(production);
    const call = { workspace_id: id, tool: { id: reviewed.id }, params: {}, reviewed };
    await expect(callCatalogTool(server.service, call)).rejects.toThrow("its address has changed");
    expect(reached).toEqual([]);
  });
});

describe("a server that is added again", () => {
  test("stops the run until its setting is moved, and then its mocks and checks follow", async () => {
    const { admin, agent, addAgain, save } = await setUp();
    await agent.setPolicy({ refund: "live" });
    const reference = { tool: "refund", pack: "billing" };
    const mock_set_ids = [await agent.addMocks("Money", { ...reference, value: "mocked" })];
    await agent.addScenario({ mock_set_ids, steps: [{ ...steps[0], checks: [{ called: reference }] }] });
    const move = await addAgain(production);

    const { status, body } = await admin.post(`${agent.path}/runs`, { version: "draft" });
    expect([status, body.error.message]).toEqual([422, expect.stringContaining("refund of billing")]);
    expect((await save(move)).status).toBe(200);
    const { results } = await agent.finished(await agent.start());
    expect(results).toMatchObject([{ status: "passed", steps: [{ calls: [{ outcome: "mock" }] }] }]);
    expect(reached).toEqual([]);
  });

  test("shows a changed description before a move makes the tool live", async () => {
    const { agent, addAgain, save } = await setUp();
    await agent.setPolicy({ refund: "live" });
    const { status, body } = await save(await addAgain(reworded));
    expect(status).toBe(409);
    expect(body.error.details[0].message).toContain("closes the account");
    expect((await save(JSON.parse(/\{.*\}$/.exec(body.error.message)[0]))).status).toBe(200);
  });
});

describe("a whole number past 2^53", () => {
  test("keeps its digits in a tool's answer, and is refused in a parameter or a mock", async () => {
    const { id, admin, agent } = await setUp();
    await admin.ok.post("/packs", shopApi(shop));
    const call = (pack, params = {}) =>
      callCatalogTool(server.service, { workspace_id: id, tool: { name: "refund", pack }, params });
    expect([await call("billing"), await call("shop")]).toEqual(Array(2).fill({ id: "9007199254740993" }));
    await expect(call("billing", JSON.parse(LONG_ID))).rejects.toThrow("was not called");

    const reply = await fetch(`${server.url}/api/v1${agent.path}/mock-sets`, {
      method: "POST",
      headers: { "x-api-key": admin.key, "content-type": "application/json" },
      body: `{"name":"Ids","mocks":[{"tool":"refund","value":${LONG_ID}}]}`,
    });
    expect([reply.status, await reply.text()]).toEqual([422, expect.stringContaining("9007199254740993")]);
  });
});

test("a keyword is read in any letter case, in a body and in a query", async () => {
  const { admin } = await server.workspace();
  const rule = { id: "chat", effect: "allow", sources: ["chat"] };
  await admin.ok.put("/tool-rules", { revision: 0, policy: { version: 1, default: "block", rules: [rule] } });
  const call = { user_id: "admin", tool: "act", source: "Chat", params: { source: "Chat" } };
  expect(await admin.ok.post("/tool-calls", call)).toMatchObject({ rule_id: "chat" });
  expect((await admin.ok.get("/tool-calls?effect=ALLOW")).items).toMatchObject([{ params: call.params }]);
  expect((await admin.ok.post("/members", { name: "Maya", role: "Member" })).role).toBe("member");
  expect((await admin.post("/decisions", { ...call, source: "Chats" })).status).toBe(422);
});
