import { describe, expect, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";
import { addPack, changeAgent, grant, publish, toolsOf } from "./agents.support.js";

const server = useServer();

describe("agents", () => {
  test("an id is made from the name, or chosen, and outlives a rename", async () => {
    const { admin } = await server.workspace();
    const create = async (body) => (await admin.ok.post("/agents", body)).id;
    expect(await create({ name: "Café Support!" })).toBe("cafe-support");
    expect(await create({ name: "cafe support" })).toBe("cafe-support-2");
    expect(await create({ name: "客服" })).toBe("agent");
    expect(await create({ name: "Billing", id: "bills" })).toBe("bills");
    expect((await admin.post("/agents", { name: "Other", id: "bills" })).status).toBe(409);
    expect((await admin.post("/agents", { name: "Other", id: "*" })).status).toBe(422);
    expect((await changeAgent(admin, "bills", { name: "Invoices" })).body).toMatchObject({
      id: "bills",
      name: "Invoices",
    });
  });

  test("publishing copies the draft, and later edits leave the copy alone", async () => {
    const { admin } = await server.workspace();
    const pack = await addPack(admin, "calendar", ["list_events", "create_event"]);
    await admin.ok.post("/agents", { name: "Bot", draft: { instructions: "Be kind.", pack_ids: [pack.id] } });
    expect(await toolsOf(admin, "bot", "published")).toEqual([]);
    await publish(admin, "bot");
    const draft = { instructions: "Be brief.", disabled_tool_ids: [pack.ids.create_event] };
    expect((await changeAgent(admin, "bot", { draft })).body).toMatchObject({
      draft: { ...draft, pack_ids: [pack.id] },
      published: { instructions: "Be kind.", disabled_tool_ids: [] },
    });
    const off = async (version) =>
      (await toolsOf(admin, "bot", version)).filter((tool) => !tool.enabled).map((tool) => tool.name);
    expect([await off("draft"), await off("published")]).toEqual([["create_event"], []]);
  });

  test("a stale edit or publish is a conflict", async () => {
    const { admin } = await server.workspace();
    const { revision } = await admin.ok.post("/agents", { name: "Bot" });
    await changeAgent(admin, "bot", { name: "First" });
    expect((await admin.patch("/agents/bot", { revision, name: "Second" })).status).toBe(409);
    expect((await admin.post("/agents/bot/publish", { revision })).status).toBe(409);
    expect(await admin.ok.get("/agents/bot")).toMatchObject({ name: "First", published: null });
  });

  test("a draft cannot name what is not there, nor the agent itself", async () => {
    const { admin } = await server.workspace();
    await admin.ok.post("/agents", { name: "Bot" });
    for (const draft of [
      { pack_ids: ["x"] },
      { tool_ids: ["x"] },
      { agent_ids: ["x"] },
      { agent_ids: ["bot"] },
    ]) {
      const { body } = await changeAgent(admin, "bot", { draft });
      expect(body.error.details).toMatchObject([{ path: `draft.${Object.keys(draft)}[0]` }]);
    }
  });

  test("an agent made under a deleted one's id gets neither its grants nor its place as a tool", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember();
    await admin.ok.post("/agents", { name: "Billing" });
    await grant(admin, "agent", "billing", { member_id: mina.id }, "edit");
    await admin.ok.post("/agents", { name: "Bot", draft: { agent_ids: ["billing"] } });
    await publish(admin, "bot");
    const [before] = await toolsOf(admin, "bot");
    expect(before).toMatchObject({ name: "Billing", kind: "agent" });

    await admin.ok.delete("/agents/billing");
    const again = await admin.ok.post("/agents", { name: "Billing" });
    expect(again.tool_id).not.toBe(before.id);
    expect([await toolsOf(admin, "bot"), await toolsOf(admin, "bot", "published")]).toEqual([[], []]);
    expect((await mina.get("/agents/billing")).status).toBe(403);
  });

  test("another workspace sees nothing of an agent or its grants", async () => {
    const [one, other] = [await server.workspace(), await server.workspace()];
    await one.admin.ok.post("/agents", { name: "Bot" });
    const { id } = await grant(one.admin, "agent", "bot", { member_id: one.admin.id }, "view");
    expect(await other.admin.ok.get("/agents")).toEqual({ items: [] });
    for (const path of ["/agents/bot", "/agents/bot/tool-policy", "/grants?type=agent&id=bot"]) {
      expect((await other.admin.get(path)).status).toBe(404);
    }
    expect((await other.admin.delete(`/grants/${id}`)).status).toBe(404);
  });
});

describe("resource access", () => {
  const ask = (admin, user, type, id, relation) =>
    admin.ok.post("/simulator/resource-access", { user_id: user.id, resource: { type, id }, relation });

  test("the API allows exactly what the simulator says, for each relation", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember({ groups: ["support"] });
    await admin.ok.post("/agents", { name: "Bot" });
    let helpers = 0;
    const attempts = {
      view: () => mina.get("/agents/bot"),
      execute: () => mina.post("/agents", { name: `Helper ${helpers++}`, draft: { agent_ids: ["bot"] } }),
      edit: async () => mina.patch("/agents/bot", { revision: (await admin.ok.get("/agents/bot")).revision }),
      admin: () =>
        mina.put("/grants", {
          resource: { type: "agent", id: "bot" },
          member_id: admin.id,
          relation: "view",
        }),
    };
    const relations = Object.keys(attempts);
    for (const held of [undefined, ...relations]) {
      if (held) await grant(admin, "agent", "bot", { group: "support" }, held);
      for (const needed of relations) {
        const allowed = relations.indexOf(held) >= relations.indexOf(needed);
        expect((await ask(admin, mina, "agent", "bot", needed)).allowed).toBe(allowed);
        expect([200, 201, 403].indexOf((await attempts[needed]()).status)).toBeOneOf(allowed ? [0, 1] : [2]);
      }
    }
  });

  test("the answer names its source, and a tool inherits from its pack", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember({ groups: ["support"] });
    const pack = await addPack(admin, "stripe", ["refund"]);
    await mina.ok.post("/agents", { name: "Bot" });
    await grant(admin, "tool", pack.ids.refund, { member_id: mina.id }, "view");
    await grant(admin, "pack", pack.id, { group: "support" }, "execute");

    expect((await ask(admin, admin, "agent", "bot", "admin")).source).toBe("workspace_admin");
    expect((await ask(admin, mina, "agent", "bot", "admin")).source).toBe("ownership");
    expect(await ask(admin, mina, "tool", pack.ids.refund, "edit")).toEqual({
      allowed: false,
      relation: "execute",
      source: "group",
      paths: [
        { source: "group", group: "support", relation: "execute", via: "stripe" },
        { source: "direct_grant", relation: "view" },
      ],
    });
  });

  test("only an admin may simulate, and only for a member", async () => {
    const { admin, addMember } = await server.workspace();
    const question = { user_id: "nobody", resource: { type: "pack", id: "built_in" }, relation: "view" };
    expect((await (await addMember()).post("/simulator/resource-access", question)).status).toBe(403);
    expect((await admin.post("/simulator/resource-access", question)).body.error.details[0].path).toBe(
      "user_id",
    );
  });

  test("giving an agent a tool takes execute on it, but a Contributor keeps what others gave", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember();
    const [stripe, wiki] = [
      await addPack(admin, "stripe", ["refund", "charge"]),
      await addPack(admin, "wiki", ["read"]),
    ];
    await admin.ok.post("/agents", { name: "Bot", draft: { pack_ids: [wiki.id] } });
    await grant(admin, "agent", "bot", { member_id: mina.id }, "edit");
    await grant(admin, "tool", stripe.ids.refund, { member_id: mina.id }, "execute");

    const whole = await changeAgent(mina, "bot", { draft: { pack_ids: [wiki.id, stripe.id] } });
    expect(whole.body.error.message).toContain('execute access to the pack "stripe"');
    expect((await changeAgent(mina, "bot", { draft: { tool_ids: [stripe.ids.charge] } })).status).toBe(403);
    expect((await changeAgent(mina, "bot", { draft: { tool_ids: [stripe.ids.refund] } })).status).toBe(200);
    expect((await toolsOf(mina, "bot")).map((tool) => tool.name)).toEqual(["refund", "read"]);
  });

  test("a Contributor cannot delete, hand over or share an agent, and an Owner can", async () => {
    const { admin, addMember } = await server.workspace();
    const [owner, mina] = [await addMember({ name: "Olu" }), await addMember()];
    await owner.ok.post("/agents", { name: "Bot" });
    const { id } = await grant(owner, "agent", "bot", { member_id: mina.id }, "edit");
    expect((await publish(mina, "bot")).status).toBe(200);
    expect((await mina.delete("/agents/bot")).status).toBe(403);
    expect((await mina.delete(`/grants/${id}`)).status).toBe(403);
    expect((await changeAgent(mina, "bot", { owner_id: mina.id })).status).toBe(403);

    await owner.ok.delete(`/grants/${id}`);
    expect(await mina.ok.get("/agents")).toEqual({ items: [] });
    expect((await changeAgent(owner, "bot", { owner_id: mina.id })).body.relation).toBeNull();
    expect((await mina.ok.get("/agents")).items).toMatchObject([{ id: "bot", relation: "admin" }]);
    await admin.ok.delete(`/members/${mina.id}`);
    expect((await admin.ok.get("/agents/bot")).owner_id).toBeNull();
  });

  test("a grant needs one holder that exists, and goes when its holder does", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember({ groups: ["support"] });
    const resource = { type: "pack", id: "built_in" };
    for (const holder of [{}, { member_id: mina.id, group: "support" }, { member_id: "x" }, { group: "x" }]) {
      expect((await admin.put("/grants", { resource, relation: "view", ...holder })).status).toBe(422);
    }
    await grant(admin, "pack", "built_in", { group: "support" }, "view");
    await grant(admin, "pack", "built_in", { group: "support" }, "edit");
    const list = () => admin.ok.get("/grants?type=pack&id=built_in");
    expect((await list()).items).toMatchObject([{ group: "support", relation: "edit" }]);
    await admin.ok.delete("/groups/support");
    expect((await list()).items).toEqual([]);
  });
});
