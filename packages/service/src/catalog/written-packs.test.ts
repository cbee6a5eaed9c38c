import { readFileSync } from "node:fs";
import { readCatalog } from "@rulebench/service";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";
import { grant } from "../agents/agents.support.js";

const server = useServer();

const example = (name) =>
  readFileSync(new URL(`../../../../examples/catalog/${name}`, import.meta.url), "utf8");
const listed = (name, ...tools) => ({
  name,
  connection: { kind: "listed" },
  tools: tools.map((tool) => ({ name: tool })),
});
const group = (...tools) => ({
  name: "shop",
  connection: { kind: "custom_api", base_url: "https://shop.example.com" },
  tools,
});
const api = (name, method, path) => ({ name, request: { method, path } });
const namesOf = ({ tools }) => tools.map(({ name }) => name);
const toolPath = ({ id }) => `/tools/${encodeURIComponent(id)}`;

describe("packs", () => {
  test("a new workspace has only the built-in pack, which cannot be changed", async () => {
    const { admin } = await server.workspace();
    expect((await admin.ok.get("/packs")).items).toMatchObject([{ id: "built_in", kind: "built_in" }]);
    expect((await admin.ok.get("/tools")).items).toMatchObject([{ id: "built_in:current_time" }]);
    expect((await admin.delete("/packs/built_in")).status).toBe(422);
    expect((await admin.delete("/tools/built_in:current_time")).status).toBe(422);
    expect((await admin.post("/packs", listed("built_in"))).status).toBe(409);
    expect((await admin.post("/packs", { name: "a", connection: { kind: "built_in" } })).status).toBe(422);
  });

  test("two packs may hold the same tool name, but not share their own", async () => {
    const { admin } = await server.workspace();
    await admin.ok.post("/packs", listed("wiki", "search"));
    const mail = await admin.ok.post("/packs", listed("mail", "search"));
    expect((await admin.ok.get("/tools")).items.slice(0, 2)).toMatchObject([
      { name: "search", pack: "mail" },
      { name: "search", pack: "wiki" },
    ]);
    expect((await admin.post("/packs", listed(" wiki "))).status).toBe(409);
    expect((await admin.patch(`/packs/${mail.id}`, { name: "wiki" })).status).toBe(409);
  });

  test("of two packs added at once under one name, one is kept", async () => {
    const { admin } = await server.workspace();
    const replies = await Promise.all([1, 2].map(() => admin.post("/packs", listed("wiki"))));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  test("a renamed pack keeps its tools' ids", async () => {
    const { admin } = await server.workspace();
    const { id, tools } = await admin.ok.post("/packs", listed("wiki", "search"));
    const renamed = await admin.ok.patch(`/packs/${id}`, { name: "docs", description: "Our handbook." });
    expect(renamed).toMatchObject({
      description: "Our handbook.",
      tools: [{ id: tools[0].id, pack: "docs" }],
    });
    expect(await admin.ok.patch(`/packs/${id}`, {})).toEqual({ ...renamed, revision: 3 });
  });

  test("a removed pack leaves its name behind, and one added again has new ids", async () => {
    const { admin, id } = await server.workspace();
    const first = await admin.ok.post("/packs", listed("wiki", "search"));
    await admin.ok.delete(`/packs/${first.id}`);
    expect((await admin.get(`/packs/${first.id}`)).status).toBe(404);
    expect((await admin.patch(`/packs/${first.id}`, { name: "back" })).status).toBe(404);
    const second = await admin.ok.post("/packs", listed("wiki", "search"));
    expect(second.tools[0].id).not.toBe(first.tools[0].id);
    const catalog = await readCatalog(server.service, id);
    expect(catalog.removed_packs).toEqual([{ id: first.id, name: "wiki", kind: "listed" }]);
    expect(namesOf(catalog)).toEqual(["search", "current_time"]);
  });

  test.each([
    [listed("a*"), "name"],
    [listed("  "), "name"],
    [listed("a", "x", "x"), "tools"],
    [{ ...listed("a"), tools: [api("x", "GET", "/")] }, "tools[0].request"],
    [group({ name: "x" }), "tools[0].request"],
    [group(api("x", "GET", "/"), api("y", "GET", "/{id}")), "tools[1].request"],
    [{ name: "a", connection: { kind: "custom_api", base_url: "shop.example.com" } }, "connection.base_url"],
    [{ name: "a", connection: { kind: "custom_api", base_url: "https://[shop" } }, "connection.base_url"],
    [
      { name: "a", connection: { kind: "custom_api", base_url: "https://a:b@example.com" } },
      "connection.base_url",
    ],
    [
      { name: "a", connection: { kind: "custom_api", base_url: "https://example.com?k=1" } },
      "connection.base_url",
    ],
    [{ ...group(), connection: { ...group().connection, secret: "DATABASE_URL" } }, "connection.secret"],
    [{ name: "a", connection: { kind: "mcp_stdio", server: "a", command: "ls" } }, "connection.command"],
  ])("a mistake is refused with its field, and nothing is stored (%#)", async (pack, path) => {
    const { admin } = await server.workspace();
    expect(await admin.post("/packs", pack)).toMatchObject({
      status: 422,
      body: { error: { details: [{ path }] } },
    });
    expect((await admin.ok.get("/packs")).items).toHaveLength(1);
  });

  test("a pack keeps its kind", async () => {
    const { admin } = await server.workspace();
    const { id } = await admin.ok.post("/packs", listed("wiki", "search"));
    expect((await admin.patch(`/packs/${id}`, { connection: group().connection })).status).toBe(422);
    expect((await admin.post(`/packs/${id}/refresh`)).status).toBe(422);
  });

  test("a Custom API group may be saved before its host is allowed, and says what is missing", async () => {
    const { admin } = await server.workspace();
    const { setup_problem } = await admin.ok.post("/packs", group());
    expect(setup_problem).toContain("add shop.example.com to RULEBENCH_OUTBOUND_HOSTS");
  });
});

describe("tools written by hand", () => {
  test("are added, changed and removed, with any text and their keys in order", async () => {
    const { admin } = await server.workspace();
    const input_schema = { type: "object", properties: { zebra: {}, a: { const: "\0" } } };
    const pack = await admin.ok.post("/packs", {
      ...listed("wiki"),
      tools: [{ name: "a/b?c", input_schema }],
    });
    expect(JSON.stringify(pack.tools[0].input_schema)).toBe(JSON.stringify(input_schema));
    await admin.ok.post(`/packs/${pack.id}/tools`, { name: "read" });
    expect((await admin.post(`/packs/${pack.id}/tools`, { name: "read" })).status).toBe(409);
    expect((await admin.put(toolPath(pack.tools[0]), { name: "read" })).status).toBe(409);
    const changed = await admin.ok.put(toolPath(pack.tools[0]), { name: "find" });
    expect(namesOf(changed)).toEqual(["find", "read"]);
    await admin.ok.delete(toolPath(changed.tools[0]));
    expect(namesOf(await admin.ok.get(`/packs/${pack.id}`))).toEqual(["read"]);
  });

  test("added at the same time are all kept", async () => {
    const { admin } = await server.workspace();
    const { id } = await admin.ok.post("/packs", listed("wiki"));
    await Promise.all(["a", "b", "c"].map((name) => admin.ok.post(`/packs/${id}/tools`, { name })));
    expect(namesOf(await admin.ok.get(`/packs/${id}`)).sort()).toEqual(["a", "b", "c"]);
  });

  test("a Custom API keeps its id when it is renamed", async () => {
    const { admin } = await server.workspace();
    const [tool] = (await admin.ok.post("/packs", group(api("list", "GET", "/orders")))).tools;
    const { tools } = await admin.ok.put(toolPath(tool), api("list_orders", "GET", "/orders"));
    expect(tools).toMatchObject([{ id: tool.id, name: "list_orders", kind: "custom_api" }]);
  });
});

describe("importing a file", () => {
  test("a saved tool list becomes a pack", async () => {
    const { admin } = await server.workspace();
    const { tools } = await admin.ok.post("/tool-files", {
      format: "tool_list",
      text: example("tools.json"),
    });
    const pack = await admin.ok.post("/packs", { ...listed("calendar"), tools });
    expect(pack.tools).toMatchObject([{ annotations: { readOnlyHint: true } }, { name: "cancel_event" }]);
  });

  test("a description in many files comes as a list of them, or as an archive", async () => {
    const { admin } = await server.workspace();
    const files = [
      { path: "api.yaml", text: "openapi: 3.1.0\npaths: { /orders: { get: { $ref: orders/list.yaml } } }" },
      { path: "orders/list.yaml", text: "operationId: list_orders" },
    ];
    const zip = zipSync(Object.fromEntries(files.map(({ path, text }) => [path, Buffer.from(text)])));
    const read = (body) => admin.post("/tool-files", { format: "openapi", ...body });
    for (const body of [{ files }, { archive: Buffer.from(zip).toString("base64") }]) {
      expect((await read(body)).body).toMatchObject({
        main: "api.yaml",
        tools: [{ name: "list_orders" }],
        notes: [],
      });
    }
    expect((await read({ archive: "AAAA" })).body.error.details).toMatchObject([{ path: "archive" }]);
    expect((await read({ files, text: "" })).status).toBe(422);
  });

  test("a file that cannot be read is refused with its cause", async () => {
    const { admin } = await server.workspace();
    const { status, body } = await admin.post("/tool-files", {
      format: "openapi",
      text: example("tools.json"),
    });
    expect([status, body.error.message]).toEqual([422, expect.stringContaining("not an OpenAPI 3 file")]);
  });

  test("an OpenAPI file imported again updates its tools, and keeps their ids, names and neighbours", async () => {
    const { admin } = await server.workspace();
    const text = example("shop.openapi.yaml");
    const read = async (file) =>
      (await admin.ok.post("/tool-files", { format: "openapi", text: file })).tools;
    const [list, refund] = await read(text);
    const pack = await admin.ok.post(
      "/packs",
      group({ ...list, name: "mine" }, refund, api("ping", "GET", "/")),
    );
    const tools = await read(text.replace("Lists orders", "Finds orders").replace("/refunds", "/credits"));
    const merged = await admin.ok.post(`/packs/${pack.id}/import`, { tools });
    expect(merged.tools).toMatchObject([
      { id: pack.tools[0].id, name: "mine", description: "Finds orders." },
      { id: pack.tools[1].id, request: { path: "/orders/{order_id}/credits" } },
      { name: "ping" },
    ]);
    const replaced = await admin.ok.post(`/packs/${pack.id}/import`, { tools, remove_missing: true });
    expect(namesOf(replaced)).toEqual(["mine", "refund_order"]);
  });

  test("a Custom API whose method changed is a new tool", async () => {
    const { admin } = await server.workspace();
    const pack = await admin.ok.post("/packs", group(api("orders", "GET", "/orders")));
    const tools = [api("orders", "DELETE", "/orders")];
    expect((await admin.post(`/packs/${pack.id}/import`, { tools })).status).toBe(409);
    const replaced = await admin.ok.post(`/packs/${pack.id}/import`, { tools, remove_missing: true });
    expect(replaced.tools[0].id).not.toBe(pack.tools[0].id);
  });

  test("a pack cannot grow past its limit", async () => {
    const { admin } = await server.workspace();
    const names = Array.from({ length: 5000 }, (_, index) => `t${index}`);
    const { id } = await admin.ok.post("/packs", listed("big", ...names));
    expect((await admin.post(`/packs/${id}/tools`, { name: "more" })).status).toBe(413);
  });
});

describe("who may do what", () => {
  const changes = (pack) => [
    ["PATCH", `/packs/${pack.id}`, { name: "b" }],
    ["DELETE", `/packs/${pack.id}`],
    ["POST", `/packs/${pack.id}/refresh`],
    ["POST", `/packs/${pack.id}/tools`, api("b", "GET", "/")],
    ["POST", `/packs/${pack.id}/import`, { tools: [] }],
    ["PUT", toolPath(pack.tools[0]), api("b", "GET", "/")],
    ["DELETE", toolPath(pack.tools[0])],
  ];

  async function setUp(type, relation) {
    const workspace = await server.workspace();
    const pack = await workspace.admin.ok.post("/packs", group(api("a", "GET", "/"), api("z", "GET", "/z")));
    const member = await workspace.addMember();
    const id = type === "pack" ? pack.id : pack.tools[0].id;
    if (relation) await grant(workspace.admin, type, id, { member_id: member.id }, relation);
    return { ...workspace, pack, member };
  }
  const file = { format: "tool_list", text: "[]" };

  test("a member with no grant sees no pack and no tool", async () => {
    const { pack, member } = await setUp();
    expect(await member.ok.get("/packs")).toEqual({ items: [] });
    expect(await member.ok.get("/tools")).toEqual({ items: [] });
    expect((await member.get(`/packs/${pack.id}`)).status).toBe(403);
  });

  test("a member who may execute a pack changes nothing", async () => {
    const { pack, member } = await setUp("pack", "execute");
    const others = [
      ["POST", "/packs", listed("b")],
      ["POST", "/tool-files", file],
      ["GET", "/catalog-options"],
    ];
    for (const request of [...changes(pack), ...others]) {
      expect((await member.request(...request)).status, request[1]).toBe(403);
    }
  });

  test("a grant on one tool shows that tool and its pack, with no connection", async () => {
    const { pack, member } = await setUp("tool", "view");
    const seen = [await member.ok.get("/packs"), await member.ok.get(`/packs/${pack.id}`)];
    expect(seen).toMatchObject([
      { items: [{ name: "shop", tool_count: 1 }] },
      { tools: [{ name: "a" }], may_edit: { pack: false, tool_ids: [] } },
    ]);
    expect(JSON.stringify(seen)).not.toContain("shop.example.com");
  });

  test("edit on a tool changes that tool, but not its name or its neighbours", async () => {
    const { pack, member } = await setUp("tool", "edit");
    const [own, other] = pack.tools;
    expect((await member.ok.put(toolPath(own), api("a", "GET", "/a"))).may_edit.tool_ids).toEqual([own.id]);
    expect((await member.put(toolPath(own), api("b", "GET", "/a"))).status).toBe(403);
    expect((await member.delete(toolPath(other))).status).toBe(403);
    await member.ok.delete(toolPath(own));
  });

  test("edit on a pack changes its tools, and no grant changes its connection", async () => {
    const { pack, member } = await setUp("pack", "admin");
    await member.ok.post("/tool-files", file);
    await member.ok.post(`/packs/${pack.id}/tools`, api("b", "GET", "/b"));
    await member.ok.post(`/packs/${pack.id}/import`, { tools: [] });
    expect((await member.patch(`/packs/${pack.id}`, { connection: group().connection })).status).toBe(403);
    expect((await member.delete(`/packs/${pack.id}`)).status).toBe(403);
  });

  test("only an admin gives a tool a server of its own, which an editor may then keep", async () => {
    const { pack, member, admin } = await setUp("pack", "edit");
    const moved = { name: "a", request: { method: "GET", path: "/", base_url: "https://files.example.com" } };
    for (const request of [
      ["PUT", toolPath(pack.tools[0]), moved],
      ["POST", `/packs/${pack.id}/tools`, { ...moved, name: "b" }],
      ["POST", `/packs/${pack.id}/import`, { tools: [moved] }],
    ]) {
      expect((await member.request(...request)).body.error.message).toContain("a server of its own");
    }
    await admin.ok.put(toolPath(pack.tools[0]), moved);
    await member.ok.put(toolPath(pack.tools[0]), { ...moved, description: "Lists files." });
  });

  test("a service reads every tool, and changes nothing", async () => {
    const { pack, addService } = await setUp();
    const backend = await addService();
    expect((await backend.ok.get("/tools")).items).toHaveLength(3);
    expect(await backend.ok.get(`/packs/${pack.id}`)).not.toHaveProperty("connection");
    for (const request of changes(pack))
      expect((await backend.request(...request)).status, request[1]).toBe(403);
  });

  test("another workspace finds nothing", async () => {
    const pack = await (await server.workspace()).admin.ok.post("/packs", group(api("a", "GET", "/")));
    const { admin } = await server.workspace();
    for (const request of [...changes(pack), ["GET", `/packs/${pack.id}`]]) {
      expect((await admin.request(...request)).status, request[1]).toBe(404);
    }
    expect((await admin.ok.get("/tools")).items).toHaveLength(1);
  });
});
