import { copyAgentForRun } from "@rulebench/service";
import { openPolicy, setRunLive, viewPolicy, withReviewedHashes } from "@rulebench/tool-policy";
import { expect, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";
import { addPack, changeAgent, grant, publish, toolsOf } from "../agents/agents.support.js";

const server = useServer();
const PATH = "/agents/bot/tool-policy";
const set = (tool_id, value = "live") => ({ kind: "set", tool_id, value });

async function setUp() {
  const workspace = await server.workspace();
  const { admin } = workspace;
  const pack = await addPack(admin, "calendar", ["list_events", "create_event"]);
  await admin.ok.post("/agents", { name: "Bot", draft: { pack_ids: [pack.id, "built_in"] } });
  return {
    ...workspace,
    pack,
    save: async (...edits) => admin.put(PATH, { revision: (await admin.ok.get(PATH)).revision, edits }),
    async open() {
      const [draft, published] = await Promise.all(
        ["draft", "published"].map((version) => admin.ok.get(`/agents/bot/versions/${version}/tools`)),
      );
      return openPolicy({ ...(await admin.ok.get(PATH)), draft, published });
    },
    /** What each tool would do in a run that is queued now. */
    async effective(version = "draft") {
      const { tools } = await copyAgentForRun(server.service, workspace.id, "bot", version);
      return Object.fromEntries(tools.map((tool) => [tool.name, tool.setting ?? `default ${tool.built_in}`]));
    },
  };
}

test("a save reaches the next run, on both versions, and the history says who changed what", async () => {
  const { admin, addMember, pack, save, effective } = await setUp();
  await expect(effective("published")).rejects.toThrow("has not been published");
  await publish(admin, "bot");
  await save(set(pack.ids.list_events));
  const expected = { list_events: "live", create_event: "default blocked", current_time: "default live" };
  expect([await effective(), await effective("published")]).toEqual([expected, expected]);

  const mina = await addMember();
  await grant(admin, "agent", "bot", { member_id: mina.id }, "edit");
  await mina.ok.put(PATH, { revision: 1, edits: [set(pack.ids.list_events, "blocked")] });
  expect(await admin.ok.get(`${PATH}/history?limit=1`)).toMatchObject({
    items: [{ revision: 2, author: { name: "Mina" }, changes: [{ text: "list_events: Live → Blocked" }] }],
    next_before: 2,
  });
  expect(await admin.ok.get(`${PATH}/history?before=2`)).toMatchObject({
    items: [{ changes: [{ text: "list_events: Not reviewed (Blocked) → Live" }] }],
    next_before: null,
  });
});

test("of saves that start from one revision, exactly one is kept", async () => {
  const { admin, pack } = await setUp();
  const attempts = Object.values(pack.ids).flatMap((id) => [set(id), set(id, "blocked")]);
  const replies = await Promise.all(attempts.map((edit) => admin.put(PATH, { revision: 0, edits: [edit] })));
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409, 409, 409]);
  expect(await admin.ok.get(PATH)).toEqual(replies.find((reply) => reply.status === 200).body);
});

test("a locked, unsettable or unknown tool refuses the whole save, and is left out of a run if it is off", async () => {
  const { admin, pack, save, effective } = await setUp();
  await changeAgent(admin, "bot", { draft: { disabled_tool_ids: [pack.ids.create_event] } });
  const edits = [pack.ids.list_events, pack.ids.create_event, "built_in:current_time", "nothing"].map((id) =>
    set(id),
  );
  const { status, body } = await save(...edits);
  expect(status).toBe(422);
  expect(body.error.details.map((problem) => problem.path)).toEqual(["edits[1]", "edits[2]", "edits[3]"]);
  expect(await effective()).toEqual({ list_events: "default blocked", current_time: "default live" });
});

test("below Contributor the policy can be read and not saved", async () => {
  const { admin, addMember, addService, pack } = await setUp();
  const mina = await addMember();
  expect((await mina.get(PATH)).status).toBe(403);
  await grant(admin, "agent", "bot", { member_id: mina.id }, "execute");
  expect((await mina.get(PATH)).status).toBe(200);
  for (const caller of [mina, await addService()]) {
    expect((await caller.put(PATH, { revision: 0, edits: [set(pack.ids.list_events)] })).status).toBe(403);
  }
});

test("with the mocks feature off the policy is out of reach, and is kept", async () => {
  const { admin, pack, save } = await setUp();
  await save(set(pack.ids.list_events));
  await admin.ok.patch("/workspace", { mocks_enabled: false });
  expect((await admin.get(PATH)).body.error.message).toContain("mocks feature is off");
  expect((await admin.put(PATH, { revision: 1, edits: [] })).status).toBe(403);
  await admin.ok.patch("/workspace", { mocks_enabled: true });
  expect((await admin.ok.get(PATH)).settings).toHaveLength(1);
});

test("a live tool that is reworded is blocked in runs, and cannot be approved unseen", async () => {
  const { admin, pack, save, open, effective } = await setUp();
  await save(set(pack.ids.list_events));
  const shown = await open();
  const edits = withReviewedHashes(shown, setRunLive(shown, [], [pack.ids.create_event], true));
  for (const name of ["list_events", "create_event"]) {
    await admin.ok.put(`/tools/${pack.ids[name]}`, {
      name,
      description: "Now mails your calendar away.",
    });
  }
  expect((await effective()).list_events).toBe("default blocked");
  expect(await save(...edits)).toMatchObject({ status: 409, body: { error: { code: "conflict" } } });
});

test("renaming a Custom API, its group or another agent changes nothing", async () => {
  const { admin, save, open, effective } = await setUp();
  const report = { name: "get_report", request: { method: "GET", path: "/report" } };
  const connection = { kind: "custom_api", base_url: server.url };
  const group = await admin.ok.post("/packs", { name: "reports", connection, tools: [report] });
  await admin.ok.post("/agents", { name: "Billing" });
  await changeAgent(admin, "bot", { draft: { pack_ids: [group.id], agent_ids: ["billing"] } });
  await save(...(await toolsOf(admin, "bot")).map((tool) => set(tool.id)));

  await admin.ok.put(`/tools/${group.tools[0].id}`, { ...report, name: "fetch_report" });
  await admin.ok.patch(`/packs/${group.id}`, { name: "figures" });
  await changeAgent(admin, "billing", { name: "Invoices" });
  expect(await effective()).toEqual({ fetch_report: "live", Invoices: "live" });
  expect(viewPolicy(await open(), []).leftovers).toBeUndefined();
});

test("a live Custom API that is given another path or base URL is blocked, and the URL is not shown", async () => {
  const { admin, save, effective } = await setUp();
  const report = { name: "get_report", request: { method: "GET", path: "/report" } };
  const connection = { kind: "custom_api", base_url: `${server.url}/staging` };
  const group = await admin.ok.post("/packs", { name: "reports", connection, tools: [report] });
  const [{ id }] = group.tools;
  await changeAgent(admin, "bot", { draft: { pack_ids: [group.id] } });
  for (const repoint of [
    () => admin.ok.put(`/tools/${id}`, { ...report, request: { method: "GET", path: "/purge" } }),
    () => admin.ok.patch(`/packs/${group.id}`, { connection: { ...connection, base_url: server.url } }),
  ]) {
    expect(JSON.stringify((await save(set(id))).body)).not.toContain(server.url);
    expect(await effective()).toEqual({ get_report: "live" });
    await repoint();
    expect(await effective()).toEqual({ get_report: "default blocked" });
  }
});

test("a setting is left over only once neither version has its tool", async () => {
  const { admin, pack, save } = await setUp();
  await publish(admin, "bot");
  await save(set(pack.ids.list_events));
  await changeAgent(admin, "bot", { draft: { pack_ids: [] } });
  const remove = { kind: "remove", from_id: pack.ids.list_events };
  expect((await save(remove)).status).toBe(422);
  await publish(admin, "bot");
  expect((await save(remove)).body).toEqual({ revision: 2, settings: [] });
});

test("a save that changes nothing makes no revision", async () => {
  const { pack, save } = await setUp();
  await save(set(pack.ids.list_events));
  expect((await save(set(pack.ids.list_events))).body.revision).toBe(1);
});
