import { expect, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";
import { addAgent, grant } from "./simulations.support.js";
import { describeSqlReader } from "./sql-reader.support.js";

const server = useServer();
const steps = [{ message: "Hi" }];

async function setUp() {
  const workspace = await server.workspace();
  const packs = [{ name: "shop", connection: { kind: "listed" }, tools: [{ name: "refund" }] }];
  return { ...workspace, agent: await addAgent(workspace.admin, { packs }) };
}

const pathsOf = ({ body }) => body.error.details.map(({ path }) => path);

test.each([
  ["mock-sets", { mocks: [{ tool: "refund", value: { text: "a\u0000b", none: null } }] }],
  [
    "scenarios",
    { category: "Refunds", steps: [{ message: "Hi", mock_set_ids: [], criteria: ["Greets"], checks: [] }] },
  ],
])("%s are added, listed, replaced at their revision and deleted", async (kind, fields) => {
  const { agent, admin } = await setUp();
  const list = `${agent.path}/${kind}`;
  const saved = await admin.ok.post(list, { name: " First ", ...fields });
  expect(saved).toMatchObject({ name: "First", revision: 1, ...fields });
  expect((await admin.ok.get(list)).items).toEqual([saved]);
  expect(pathsOf(await admin.post(list, { name: "First", ...fields }))).toEqual(["name"]);

  const saves = await Promise.all(
    ["A", "B"].map((name) => admin.put(`${list}/${saved.id}`, { name, revision: 1, ...fields })),
  );
  expect(saves.map(({ status }) => status).sort()).toEqual([200, 409]);

  const other = await addAgent(admin, { name: "Other" });
  expect(
    (await admin.put(`${other.path}/${kind}/${saved.id}`, { name: "C", revision: 2, ...fields })).status,
  ).toBe(404);
  expect((await admin.delete(`${other.path}/${kind}/${saved.id}`)).status).toBe(404);
  await admin.ok.delete(`${list}/${saved.id}`);
  expect((await admin.ok.get(list)).items).toEqual([]);
});

test("a bad mock set or scenario is refused with the place of each problem", async () => {
  const { agent, admin } = await setUp();
  const mocks = [
    { tool: "refund" },
    { tool: "refund", value: 1, conditions: [{ path: "a", op: "gt", value: "5" }] },
  ];
  const addSet = (given) => admin.post(`${agent.path}/mock-sets`, { name: "S", mocks: given });
  expect(pathsOf(await addSet(mocks))).toEqual(["mocks[0]", "mocks[1].conditions[0].value"]);
  expect(pathsOf(await addSet("none"))).toEqual(["mocks"]);

  const foreignSet = await (await addAgent(admin, { name: "Other" })).addMocks("Theirs");
  const scenario = {
    name: "S",
    run_as: "nobody",
    steps: [{ message: "Hi", mock_set_ids: [foreignSet], checks: [{}] }],
  };
  expect(pathsOf(await admin.post(`${agent.path}/scenarios`, scenario))).toEqual([
    "steps[0].checks[0]",
    "steps[0].mock_set_ids[0]",
    "run_as",
  ]);
});

test("a mock set in use cannot be deleted, though its agent can", async () => {
  const { agent, admin } = await setUp();
  const id = await agent.addMocks("Orders");
  await agent.addScenario({ name: "Refund", steps: [{ message: "Hi", mock_set_ids: [id] }] });
  expect(await admin.delete(`${agent.path}/mock-sets/${id}`)).toMatchObject({
    status: 409,
    body: { error: { message: expect.stringContaining('"Refund"') } },
  });
  expect((await admin.delete(agent.path)).status).toBe(204);
});

test("view reads, execute runs and edit changes; with no model a run says how to set one up", async () => {
  const { agent, admin, addMember } = await setUp();
  const mina = await addMember();
  await agent.addScenario({ steps });
  const statuses = async (caller) => [
    (await caller.get(`${agent.path}/scenarios`)).status,
    (await caller.post(`${agent.path}/runs`, { version: "draft" })).status,
    (await caller.post(`${agent.path}/mock-sets`, { name: "S", mocks: [] })).status,
  ];
  expect(await statuses((await server.workspace()).admin)).toEqual([404, 404, 404]);
  expect(await statuses(mina)).toEqual([403, 403, 403]);
  for (const [relation, expected] of [
    ["view", [200, 403, 403]],
    ["execute", [200, 503, 403]],
    ["edit", [200, 503, 201]],
  ]) {
    await grant(admin, mina, "agent", agent.id, relation);
    expect(await statuses(mina)).toEqual(expected);
  }
  await admin.ok.patch("/workspace", { mocks_enabled: false });
  expect(await statuses(admin)).toEqual([403, 403, 403]);
});

test("a Contributor may keep an Allow live or another member that an admin chose, but not choose them", async () => {
  const { agent, admin, addMember } = await setUp();
  const mina = await addMember();
  await grant(admin, mina, "agent", agent.id, "edit");
  const list = `${agent.path}/scenarios`;
  const choices = { allow_live: [agent.toolId("refund")], run_as: admin.id };
  for (const [key, value] of Object.entries(choices)) {
    expect((await mina.post(list, { name: "Mine", steps, [key]: value })).status).toBe(403);
  }
  const barred = async () =>
    (await mina.ok.get(`${agent.path}/versions/draft/tools`)).not_executable_tool_ids;
  expect(await barred()).toContain(agent.toolId("refund"));
  expect(
    (await mina.post(list, { name: "Mine", steps, ...choices, run_as: null })).body.error.message,
  ).toContain('"refund"');
  const { id } = await agent.addScenario({ steps, ...choices });
  expect((await mina.put(`${list}/${id}`, { name: "Renamed", revision: 1, steps, ...choices })).status).toBe(
    200,
  );

  await grant(admin, mina, "tool", agent.toolId("refund"), "execute");
  expect(await barred()).not.toContain(agent.toolId("refund"));
  expect((await mina.post(list, { name: "Mine", steps, ...choices, run_as: mina.id })).status).toBe(201);
});

describeSqlReader(server);
