import { expect, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";

const server = useServer();

const addPack = ({ ok }) =>
  ok.post("/packs", {
    name: "wiki",
    connection: { kind: "listed" },
    tools: [{ name: "read" }, { name: "write" }],
  });
const policyTest = (name) => ({ name, call: { tool: "read" }, expect: { effect: "block" } });

/** Each gives a function that edits the thing, and answers with it as it is then. */
const EDITS = {
  "the workspace": (admin) => (name, base) => admin.patch("/workspace", { name, ...base }),
  async "a member"(admin) {
    const { id } = await admin.ok.post("/members", { name: "Mina" });
    return (name, base) => admin.patch(`/members/${id}`, { name, ...base });
  },
  async "a group"(admin) {
    await admin.ok.post("/groups", { name: "support" });
    return (description, base) => admin.patch("/groups/support", { description, ...base });
  },
  async "a pack"(admin) {
    const { id } = await addPack(admin);
    return (description, base) => admin.patch(`/packs/${id}`, { description, ...base });
  },
  async "a tool"(admin) {
    const [{ id }] = (await addPack(admin)).tools;
    return async (description, base) => {
      const { status, body } = await admin.put(`/tools/${id}`, { name: "read", description, ...base });
      return { status, body: body.tools?.[0] ?? body };
    };
  },
  async "a saved test"(admin) {
    const { id } = await admin.ok.post("/policy-tests", policyTest("First"));
    return (name, base) => admin.put(`/policy-tests/${id}`, { ...policyTest(name), ...base });
  },
};

test.each(Object.keys(EDITS))(
  "of two edits of %s from one revision, one is saved; one with no base is taken",
  async (thing) => {
    const edit = await EDITS[thing]((await server.workspace()).admin);
    const replies = await Promise.all([edit("One", { revision: 1 }), edit("Other", { revision: 1 })]);
    expect(replies.sort((a, b) => a.status - b.status)).toMatchObject([
      { status: 200, body: { revision: 2 } },
      { status: 409, body: { error: { code: "stale_revision" } } },
    ]);
    expect(await edit("Third")).toMatchObject({ status: 200, body: { revision: 3 } });
  },
);

test("joining or leaving a group outdates an edit of either side, and of nobody else", async () => {
  const { admin } = await server.workspace();
  await admin.ok.post("/groups", { name: "finance" });
  for (const id of ["mina", "omar"]) await admin.ok.post("/members", { id, name: id, groups: ["finance"] });
  expect((await admin.patch("/groups/finance", { member_ids: [], revision: 1 })).status).toBe(409);

  await admin.ok.patch("/groups/finance", { member_ids: ["omar"] });
  expect((await admin.patch("/members/mina", { groups: ["finance"], revision: 1 })).status).toBe(409);
  expect((await admin.patch("/members/omar", { groups: ["finance"], revision: 1 })).status).toBe(200);
});

test("an import outdates an edit of the tools that it changes, and of no other", async () => {
  const { admin } = await server.workspace();
  const { id } = await addPack(admin);
  const tools = [{ name: "read" }, { name: "write", description: "Replaces a page." }];
  expect(await admin.ok.post(`/packs/${id}/import`, { tools })).toMatchObject({
    revision: 1,
    tools: [{ revision: 1 }, { revision: 2 }],
  });
});
