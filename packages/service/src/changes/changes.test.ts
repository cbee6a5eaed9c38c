import { describe, expect, onTestFinished, test, vi } from "vitest";
import { apiClient, callerWith } from "../../../../test/support/api-client.js";
import { useServer } from "../../../../test/support/server.js";

const server = useServer();

describe("the record of changes", () => {
  test("says who changed what, from what, and holds no secret", async () => {
    const { admin, addMember } = await server.workspace();
    const mina = await addMember({ role: "admin" });
    const { ok } = mina;
    const omar = await ok.post("/members", { name: "Omar", attributes: { api_token: "hunter2-hunter2" } });
    await ok.patch(`/members/${omar.id}`, { role: "admin", name: "Omar" });
    await ok.patch(`/members/${omar.id}`, {});
    await ok.post("/groups", { name: "finance" });
    const key = await ok.post("/keys", { name: "CI" });
    await ok.delete(`/keys/${key.id}`);
    const pack = await ok.post("/packs", { name: "wiki", connection: { kind: "listed" } });
    await ok.post(`/packs/${pack.id}/tools`, { name: "search" });
    const grant = await ok.put("/grants", {
      resource: { type: "pack", id: pack.id },
      group: "finance",
      relation: "view",
    });
    await ok.delete(`/grants/${grant.id}`);
    const webhook = await ok.post("/webhooks", {
      name: "Slack",
      url: "https://hooks.example.invalid/T1/private",
      events: [],
    });
    await ok.patch(`/webhooks/${webhook.id}`, { url: "https://hooks.example.invalid/T2/private" });
    await ok.put("/tool-history-settings", { retention_days: 30, masked_paths: [] });
    await ok.patch("/workspace", { name: "Renamed" });
    expect((await mina.patch(`/members/${omar.id}`, { name: "Lost", groups: ["absent"] })).status).toBe(422);
    await admin.ok.delete(`/members/${mina.id}`);

    const { items } = await admin.ok.get(`/changes?actor_id=${mina.id}`);

    expect(
      items
        .map(({ actor, action, kind, target }) => `${actor.name} ${action} ${kind} ${target.name}`)
        .toReversed(),
    ).toEqual([
      "Mina created member Omar",
      "Mina changed member Omar",
      "Mina created group finance",
      "Mina created key CI",
      "Mina removed key CI",
      "Mina created pack wiki",
      "Mina changed pack wiki",
      "Mina created grant finance on the pack wiki",
      "Mina removed grant finance on the pack wiki",
      "Mina created webhook Slack",
      "Mina changed webhook Slack",
      "Mina changed settings Tool History",
      "Mina changed settings Workspace",
    ]);
    expect([items.at(-2).before, items.at(-2).after]).toEqual([{ role: "member" }, { role: "admin" }]);
    expect(items.at(-7).after).toEqual({ tools_added: ["search"] });
    expect(JSON.stringify(items)).not.toMatch(new RegExp(`hunter2|private|whsec_|${key.key}`));
  });

  test("is filtered and paged", async () => {
    const { admin } = await server.workspace();
    for (const name of ["a_1", "ab1", "a_2"]) await admin.ok.post("/groups", { name });
    const page = (query) => admin.ok.get(`/changes?kind=group&action=created&search=A_&${query}`);

    const first = await page("limit=1");
    const second = await page(`cursor=${first.next_cursor}`);

    expect([...first.items, ...second.items].map(({ target }) => target.name)).toEqual(["a_2", "a_1"]);
    expect(second).toMatchObject({ next_cursor: null, actors: [{ id: "admin", name: "Admin" }] });
    expect((await page("until=2020-01-01T00:00:00Z")).items).toEqual([]);
  });
});

describe("a key", () => {
  test("stops when it expires, and so does a sign-in that it made", async () => {
    const { admin } = await server.workspace();
    const expires_at = new Date(Date.now() + 3_600_000).toISOString();
    const { key } = await admin.ok.post("/keys", { name: "Laptop", member_id: admin.id, expires_at });
    const cookie = (await server.anonymous.post("/session", { key })).headers.get("set-cookie").split(";")[0];
    const callers = [callerWith(server.url, key), apiClient(server.url, { cookie })];
    const statuses = () => Promise.all(callers.map(async (caller) => (await caller.get("/me")).status));
    expect([await statuses(), await statuses()].flat()).toEqual([200, 200, 200, 200]);

    vi.useFakeTimers({ toFake: ["Date"], now: new Date(expires_at) });
    onTestFinished(() => vi.useRealTimers());

    expect(await statuses()).toEqual([401, 401]);
    expect((await admin.post("/keys", { name: "Late", expires_at })).status).toBe(422);
  });

  test("shows when it was last used", async () => {
    const { admin, addService } = await server.workspace();
    const backend = await addService();
    const lastUsed = async () => (await admin.ok.get("/keys")).items[0].last_used_at;
    expect(await lastUsed()).toBe(null);

    const now = new Date(Date.now() + 120_000);
    await backend.ok.get("/me");
    vi.useFakeTimers({ toFake: ["Date"], now });
    onTestFinished(() => vi.useRealTimers());
    await backend.ok.get("/me");

    expect(await lastUsed()).toBe(now.toISOString());
  });
});
