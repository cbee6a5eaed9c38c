import { describe, expect, test } from "vitest";
import { apiClient, callerWith } from "../../../../test/support/api-client.js";
import { useServer } from "../../../../test/support/server.js";

const server = useServer();

describe("keys", () => {
  test("either header carries a key, and /me names its owner", async () => {
    const { id, addMember } = await server.workspace("Support");
    const mina = await addMember({ name: "Mína Ito", groups: ["support"], attributes: { limit: 500 } });

    const me = await apiClient(server.url, { "x-api-key": mina.key }).ok.get("/me");

    expect(me).toMatchObject({
      role: "member",
      groups: ["support"],
      attributes: { limit: 500 },
      workspace: { id, name: "Support" },
    });
    expect(me.id).toMatch(/^mina-ito-[0-9a-f]{6}$/);
    expect(await mina.ok.get("/me")).toEqual(me);
  });

  test("no key and an unknown key are told apart", async () => {
    const none = await server.anonymous.get("/me");
    const unknown = await callerWith(server.url, "rbk_nothing").get("/me");

    expect([none.status, unknown.status]).toEqual([401, 401]);
    expect(none.body.error.message).toContain("Authorization: Bearer");
    expect(unknown.body.error).toEqual({ code: "unauthenticated", message: "This key is not known." });
  });

  test("a key is shown once and stored only as a hash", async () => {
    const { admin, addService } = await server.workspace();
    const backend = await addService();

    const stored = await server.service.db.selectFrom("keys").selectAll().execute();

    expect(JSON.stringify([stored, await admin.ok.get("/keys"), server.logs])).not.toContain(
      backend.key.slice(4, 30),
    );
    expect((await admin.ok.get("/keys")).items[0]).toMatchObject({
      member_id: null,
      hint: backend.key.slice(-4),
    });
  });

  test("a revoked key stops at once, however warm it was", async () => {
    const { admin, addService } = await server.workspace();
    const backend = await addService();
    for (let turn = 0; turn < 3; turn++) await backend.ok.get("/me");

    await admin.ok.delete(`/keys/${backend.id}`);

    expect((await backend.get("/me")).body.error.message).toBe("This key has been revoked.");
  });

  test("a key follows its member's role, and goes with them", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember({ role: "admin" });
    for (let turn = 0; turn < 3; turn++) await mina.ok.get("/keys");

    await admin.ok.patch(`/members/${mina.id}`, { role: "member" });
    expect((await mina.get("/keys")).status).toBe(403);

    await admin.ok.delete(`/members/${mina.id}`);
    expect((await mina.get("/me")).status).toBe(401);
  });

  test("a key cannot be made for, or revoked in, another workspace", async () => {
    const [ours, theirs] = [await server.workspace(), await server.workspace()];
    const stranger = await theirs.addMember();
    const backend = await theirs.addService();

    expect((await ours.admin.post("/keys", { name: "Key", member_id: stranger.id })).status).toBe(422);
    expect((await ours.admin.delete(`/keys/${backend.id}`)).status).toBe(404);
    expect((await backend.get("/me")).status).toBe(200);
  });
});

describe("members and groups", () => {
  test("two admins who demote each other at once leave one admin", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember({ role: "admin" });

    const replies = await Promise.all([
      admin.patch(`/members/${mina.id}`, { role: "member" }),
      mina.patch(`/members/${admin.id}`, { role: "member" }),
    ]);

    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect((await mina.ok.get("/members")).items.filter(({ role }) => role === "admin")).toHaveLength(1);
  });

  test("the last admin cannot be removed", async () => {
    const { admin } = await server.workspace();
    expect((await admin.delete(`/members/${admin.id}`)).body.error.message).toContain("needs an admin");
    expect((await admin.get("/me")).status).toBe(200);
  });

  test("a member with an unknown group is not added at all", async () => {
    const { admin } = await server.workspace();

    const { body } = await admin.post("/members", { name: "Mina", groups: ["suport"] });

    expect(body.error.details).toEqual([
      { path: "groups[0]", message: 'There is no group "suport" in this workspace.' },
    ]);
    expect((await admin.ok.get("/members")).items).toHaveLength(1);
  });

  test("membership can be set from either side, and ends with the group", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember();
    const name = "Tier 1/EU";

    await admin.ok.post("/groups", { name, member_ids: [mina.id, mina.id] });
    await admin.ok.patch(`/members/${admin.id}`, { groups: [name] });
    const group = await admin.ok.patch(`/groups/${encodeURIComponent(name)}`, { description: "First line" });
    expect(group).toMatchObject({ description: "First line", member_ids: [admin.id, mina.id] });

    await admin.ok.delete(`/groups/${encodeURIComponent(name)}`);
    expect((await mina.ok.get("/me")).groups).toEqual([]);
  });

  test("an id or a group name is taken once, and holds no star", async () => {
    const { admin } = await server.workspace();
    await admin.ok.post("/groups", { name: "support" });

    expect((await admin.post("/groups", { name: "support" })).status).toBe(409);
    expect((await admin.post("/members", { id: admin.id, name: "Twin" })).status).toBe(409);
    expect((await admin.post("/groups", { name: "sup*" })).body.error.message).toContain("no *");
  });

  test("a member sees who else there is, but not their address or attributes", async () => {
    const { addMember } = await server.workspace();
    const omar = await addMember({ name: "Omar", email: "omar@example.com", attributes: { band: 4 } });
    const mina = await addMember();

    const seenBy = async (caller) => (await caller.ok.get("/members")).items.find(({ id }) => id === omar.id);

    expect(await seenBy(mina)).toMatchObject({ name: "Omar", email: null });
    expect((await seenBy(mina)).attributes).toEqual({});
    expect((await seenBy(omar)).attributes).toEqual({ band: 4 });
  });
});

describe("workspaces", () => {
  test("a new workspace has a key of its own and shares nothing", async () => {
    const { admin, addMember } = await server.workspace();
    await addMember();

    const { key, workspace } = await admin.ok.post("/workspaces", { name: "Staging" });

    expect((await callerWith(server.url, key).ok.get("/members")).items).toHaveLength(1);
    expect((await admin.ok.get("/me")).workspace.id).not.toBe(workspace.id);
  });

  test("deleting one takes its name, and ends its keys", async () => {
    await server.workspace();
    const { admin } = await server.workspace();
    expect(await admin.ok.patch("/workspace", { name: "Old", mocks_enabled: false })).toMatchObject({
      name: "Old",
      mocks_enabled: false,
    });

    expect((await admin.delete("/workspace?name=New")).status).toBe(422);
    await admin.ok.delete("/workspace?name=Old");

    expect((await admin.get("/me")).status).toBe(401);
  });
});

describe("signing in", () => {
  const tokenOf = ({ path }) => path.split("#token=")[1];
  const browserOf = (reply) =>
    apiClient(server.url, { cookie: reply.headers.get("set-cookie").split(";")[0] });

  test("a link works once, and gives a cookie that scripts and other sites cannot use", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember();
    const token = tokenOf(await admin.ok.post(`/members/${mina.id}/sign-in-link`));

    const replies = await Promise.all([1, 2].map(() => server.anonymous.post("/session", { token })));

    expect(replies.map(({ status }) => status).sort()).toEqual([204, 401]);
    const reply = replies.find(({ status }) => status === 204);
    expect(reply.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Strict/);
    expect((await browserOf(reply).ok.get("/me")).id).toBe(mina.id);
  });

  test("a replaced or expired link does not work", async () => {
    const { id, admin } = await server.workspace();
    const replaced = tokenOf(await admin.ok.post("/members/admin/sign-in-link"));
    const expired = tokenOf(await admin.ok.post("/members/admin/sign-in-link"));
    expect((await server.anonymous.post("/session", { token: replaced })).status).toBe(401);

    await server.service.db
      .updateTable("sign_in_links")
      .set({ expires_at: new Date(0) })
      .where("workspace_id", "=", id)
      .execute();

    expect((await server.anonymous.post("/session", { token: expired })).status).toBe(401);
  });

  test("a sign-in ends with sign-out, or with the key that made it", async () => {
    const { admin } = await server.workspace();
    const { id, key } = await admin.ok.post("/keys", { name: "Laptop", member_id: admin.id });
    const first = browserOf(await server.anonymous.post("/session", { key }));
    const second = browserOf(await server.anonymous.post("/session", { key }));

    await first.ok.delete("/session");
    expect([(await first.get("/me")).status, (await second.get("/me")).status]).toEqual([401, 200]);

    await admin.ok.delete(`/keys/${id}`);
    expect((await second.get("/me")).status).toBe(401);
  });

  test("a service's key cannot sign in", async () => {
    const { key } = await (await server.workspace()).addService();
    expect((await server.anonymous.post("/session", { key })).status).toBe(403);
  });

  test("a page of another origin cannot write with the cookie", async () => {
    const { admin } = await server.workspace();
    const browser = browserOf(await server.anonymous.post("/session", { key: admin.key }));
    const statusFrom = async (headers) => (await browser.post("/keys", { name: "Key" }, headers)).status;

    expect(await statusFrom({ "sec-fetch-site": "same-site" })).toBe(403);
    expect(await statusFrom({ origin: "null" })).toBe(403);
    expect(await statusFrom({ origin: server.url })).toBe(201);
  });

  test("a browser holds several workspaces, and a tab stays in its own", async () => {
    const [first, elsewhere] = [await server.workspace("First"), await server.workspace()];
    const before = browserOf(await server.anonymous.post("/session", { key: first.admin.key }));
    const browser = browserOf(await before.post("/workspaces", { name: "Second" }));
    const nameIn = async (headers) => (await browser.get("/me", headers)).body.workspace?.name;

    expect((await before.get("/me")).status).toBe(401);
    expect((await browser.ok.get("/session")).items.map(({ workspace }) => workspace.name)).toEqual([
      "Second",
      "First",
    ]);
    expect(await nameIn({ "x-rulebench-workspace": first.id })).toBe("First");
    expect(await nameIn({ "x-rulebench-workspace": elsewhere.id })).toBeUndefined();

    await browser.ok.put("/session/workspace", { workspace_id: first.id });
    expect(await nameIn()).toBe("First");
    expect((await browser.put("/session/workspace", { workspace_id: elsewhere.id })).status).toBe(404);
  });
});
