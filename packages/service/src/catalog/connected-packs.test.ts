import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { callCatalogTool } from "@rulebench/service";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { startA2aServer } from "../../../../test/support/a2a-server.js";
import { loopbackServer, startLoopbackServer } from "../../../../test/support/loopback-server.js";
import { mcpTool, startMcpHttpServer, writeMcpConfig } from "../../../../test/support/mcp-servers.js";
import { startServer, useServer } from "../../../../test/support/server.js";

const SECRET = "sk-live-0123456789";
const secret = "RULEBENCH_SECRET_SHOP";

const config = writeMcpConfig();
const mcp = await startMcpHttpServer();
const a2a = await startA2aServer();
const shop = await startLoopbackServer(({ url, headers }, response) => {
  if (url.startsWith("/never")) return undefined;
  if (url === "/refuse") return response.writeHead(401).end(`Bad key: ${headers.authorization}`);
  return { url, authorization: headers.authorization };
});

const server = useServer({
  env: {
    RULEBENCH_MCP_CONFIG: config.path,
    RULEBENCH_OUTBOUND_HOSTS: [mcp.host, a2a.host, shop.host].join(),
    [secret]: SECRET,
  },
});

afterAll(async () => {
  await Promise.all([mcp.close(), a2a.close(), shop.close()]);
  rmSync(config.folder, { recursive: true });
});

async function setUp(connection, tools) {
  const { admin, id } = await server.workspace();
  const pack = await admin.ok.post("/packs", { name: "pack", connection, tools });
  const call = (name, params = {}, options = {}) =>
    callCatalogTool(server.service, { workspace_id: id, tool: { name }, params, ...options });
  return { admin, pack, call };
}

const namesOf = ({ tools }) => tools.map(({ name }) => name);

test("admins are offered the operator's servers, plugins and names of secrets, and nothing more of them", async () => {
  const options = await (await server.workspace()).admin.ok.get("/catalog-options");
  expect(options).toMatchObject({ mcp_servers: ["filesystem", "memory", "broken"], secrets: [secret] });
  expect(options.plugins.map(({ id }) => id)).toContain("table_lookup");
  expect(JSON.stringify(options)).not.toMatch(new RegExp(`${SECRET}|${config.folder}`));
});

test("a broken config file stops start-up, and is named", async () => {
  const path = join(config.folder, "typo.json");
  writeFileSync(path, '{ "mcpServers": { "a": { "comand": "node" } } }');
  await expect(startServer({ env: { RULEBENCH_MCP_CONFIG: path } })).rejects.toThrow(/typo\.json.*comand/);
});

describe("a stdio MCP server", () => {
  test("the filesystem server is imported by its name, and called", async () => {
    const { pack, call } = await setUp({ kind: "mcp_stdio", server: "filesystem" });
    expect(pack).toMatchObject({
      kind: "mcp",
      tool_count: 14,
      load_error: null,
      loaded_at: expect.any(String),
    });
    const path = join(config.folder, "note.txt");
    await call("write_file", { path, content: "hello" });
    expect(await call("read_text_file", { path })).toEqual({ content: "hello" });
  });

  test("the memory server is imported, and called by a tool's id", async () => {
    const { pack, call } = await setUp({ kind: "mcp_stdio", server: "memory" });
    const tool = { id: `${pack.id}:read_graph` };
    expect(await call("", {}, { tool })).toEqual({ entities: [], relations: [] });
  });

  test.each([
    ["broken", 502, "No licence file was found."],
    ["unlisted", 422, "RULEBENCH_MCP_CONFIG"],
  ])("the server %s is not added, and the reply says why", async (name, status, message) => {
    const { admin } = await server.workspace();
    const reply = await admin.post("/packs", { name, connection: { kind: "mcp_stdio", server: name } });
    expect([reply.status, reply.body.error.message]).toEqual([status, expect.stringContaining(message)]);
    expect((await admin.ok.get("/packs")).items).toHaveLength(1);
  });
});

describe("an MCP server over HTTP", () => {
  const connection = { kind: "mcp_http", url: mcp.url, secret };
  beforeEach(() => {
    mcp.list = () => ({ tools: [mcpTool("echo"), mcpTool("old")] });
  });

  test("a refresh replaces the list, and a tool that stays keeps its id", async () => {
    const { admin, pack } = await setUp(connection);
    mcp.list = () => ({ tools: [mcpTool("echo"), mcpTool("new", { description: "Has \0 in it." })] });
    const refreshed = await admin.ok.post(`/packs/${pack.id}/refresh`);
    expect(refreshed.tools).toMatchObject([{ id: pack.tools[0].id }, { name: "new" }]);
    expect((await admin.ok.get("/tools")).items.map(({ name }) => name)).not.toContain("old");
  });

  test("a failed refresh keeps the tools and says so, until one succeeds", async () => {
    const { admin, pack } = await setUp(connection);
    const working = mcp.list;
    mcp.list = ({ cursor }) => {
      if (cursor) throw new Error(`Token ${SECRET} expired\0`);
      return { tools: [mcpTool("half")], nextCursor: "2" };
    };
    const { status, body } = await admin.post(`/packs/${pack.id}/refresh`);
    expect([status, body.error.message]).toEqual([
      502,
      expect.stringMatching(/tools were kept.*\[secret\] expired/),
    ]);
    expect(await admin.ok.get(`/packs/${pack.id}`)).toEqual({
      ...pack,
      load_error: expect.stringContaining("Token [secret] expired"),
    });
    mcp.list = working;
    expect((await admin.ok.post(`/packs/${pack.id}/refresh`)).load_error).toBeNull();
  });

  test("a refresh that is overtaken by a new connection stores nothing", async () => {
    const { admin, pack } = await setUp(connection);
    mcp.list = async () => {
      mcp.list = () => ({ tools: [mcpTool("current")] });
      await admin.ok.patch(`/packs/${pack.id}`, { connection: { ...connection, url: `${mcp.url}/v2` } });
      return { tools: [mcpTool("stale")] };
    };
    expect((await admin.post(`/packs/${pack.id}/refresh`)).status).toBe(409);
    expect(namesOf(await admin.ok.get(`/packs/${pack.id}`))).toEqual(["current"]);
  });

  test("a new connection that does not load leaves the pack as it was", async () => {
    const { admin, pack } = await setUp(connection);
    const change = { name: "renamed", connection: { ...connection, url: `${shop.url}/refuse` } };
    const { status, body } = await admin.patch(`/packs/${pack.id}`, change);
    expect([status, body.error.message]).toEqual([502, expect.stringContaining("Bad key: Bearer [secret]")]);
    expect(await admin.ok.get(`/packs/${pack.id}`)).toEqual(pack);
  });

  test("its tools cannot be written by hand", async () => {
    const { admin, pack } = await setUp(connection);
    expect((await admin.post(`/packs/${pack.id}/tools`, { name: "mine" })).status).toBe(422);
    expect((await admin.post("/packs", { name: "b", connection, tools: [] })).status).toBe(422);
  });

  test("a host that is not listed, or a secret that is not set, is refused before anything is sent", async () => {
    const { admin } = await server.workspace();
    const other = await loopbackServer();
    const problemOf = async (change) =>
      (await admin.post("/packs", { name: "a", connection: { ...connection, ...change } })).body.error
        .details;
    expect(await problemOf({ url: other.url })).toEqual([
      {
        path: "connection.url",
        message: expect.stringContaining(`add ${other.host} to RULEBENCH_OUTBOUND_HOSTS`),
      },
    ]);
    expect(await problemOf({ secret: "RULEBENCH_SECRET_NONE" })).toMatchObject([
      { path: "connection.secret" },
    ]);
    expect(other.requests).toEqual([]);
  });
});

describe("a Custom API", () => {
  const tools = ["echo", "refuse", "never"].map((name) => ({
    name,
    request: { method: "GET", path: `/${name}` },
  }));
  const connection = { kind: "custom_api", base_url: shop.url, secret };

  test("is sent its secret, which no answer, failure or log shows", async () => {
    const { call } = await setUp(connection, tools);
    expect(await call("echo", { q: 1 })).toEqual({ url: "/echo?q=1", authorization: "Bearer [secret]" });
    expect(shop.requests.at(-1).headers.authorization).toBe(`Bearer ${SECRET}`);
    await expect(call("refuse")).rejects.toMatchObject({
      status: 502,
      message: "The API answered HTTP 401. Bad key: Bearer [secret]",
    });
    expect(JSON.stringify(server.logs)).not.toContain(SECRET);
  });

  test("that does not answer ends at the time-out, or when its caller stops", async () => {
    const { call } = await setUp(connection, tools);
    await expect(call("never", {}, { timeoutMs: 50 })).rejects.toThrow("never did not answer within 0.05 s");
    const controller = new AbortController();
    const before = shop.requests.length;
    const calling = call("never", { again: true }, { signal: controller.signal }).catch((error) => error);
    await expect.poll(() => shop.requests.length).toBeGreaterThan(before);
    controller.abort(new Error("The run was stopped."));
    expect(await calling).toBe(controller.signal.reason);
  });

  test("in the manual sends the request that the manual shows", async () => {
    const page = readFileSync(new URL("../../../../docs/catalog.md", import.meta.url), "utf8");
    const pack = JSON.parse(/```json(.*?)```/s.exec(page)[1].replace("https://shop.example.com", shop.url));
    const [, params, line, sent] = /Called with `(.*?)`.*?`(.*?)`.*?`(.*?)`/s.exec(page);
    await (await setUp(pack.connection, pack.tools)).call("refund_order", JSON.parse(params));
    const { method, url, body } = shop.requests.at(-1);
    expect([`${method} ${url}`, body]).toEqual([line, sent]);
  });

  test("on a host that is not listed is never called", async () => {
    const other = await loopbackServer();
    const { call } = await setUp({ ...connection, base_url: other.url }, tools);
    await expect(call("echo")).rejects.toThrow("RULEBENCH_OUTBOUND_HOSTS");
    expect(other.requests).toEqual([]);
  });
});

describe("other kinds", () => {
  test("an A2A agent is one tool, under the pack's id", async () => {
    const { pack, call } = await setUp({ kind: "a2a", url: a2a.url });
    expect(pack.tools).toMatchObject([{ id: pack.id, name: "Courier", kind: "a2a" }]);
    expect(await call("Courier", { message: "hello" })).toBe("You said: hello");
  });

  test("a plugin instance has the tools of its configuration, with their effect", async () => {
    const table = {
      kind: "plugin",
      plugin: "table_lookup",
      config: { description: "Plans.", csv: "plan,price\npro,9" },
    };
    const { admin, pack, call } = await setUp(table);
    expect(pack.tools).toMatchObject([{ id: `${pack.id}:look_up_rows`, effect: "reads" }]);
    expect(JSON.stringify(await call("look_up_rows", { column: "plan", value: "pro" }))).toContain('"9"');
    const refusalOf = async (change) =>
      (await admin.patch(`/packs/${pack.id}`, { connection: { ...table, ...change } })).body.error.details[0]
        .path;
    expect(await refusalOf({ config: {} })).toBe("connection.config");
    expect(await refusalOf({ plugin: "reminder", config: {} })).toBe("connection");
  });

  test("an instance of a plugin that the operator took away has failed to load, and keeps its tools", async () => {
    const { admin, pack, call } = await setUp({ kind: "plugin", plugin: "reminder", config: {} });
    const connection = JSON.stringify({ kind: "plugin", plugin: "gone", config: {} });
    await server.service.db.updateTable("packs").set({ connection }).where("id", "=", pack.id).execute();
    expect(await admin.ok.patch(`/packs/${pack.id}`, {})).toMatchObject({
      load_error: expect.stringContaining("RULEBENCH_PLUGINS"),
      tools: pack.tools,
    });
    await expect(call("set_reminder")).rejects.toThrow("no plugin called gone");
  });

  test("a built-in runs in any workspace, and a listed tool in none", async () => {
    const { call } = await setUp({ kind: "listed" }, [{ name: "search" }]);
    expect(await call("current_time")).toMatchObject({ time_zone: "UTC" });
    await expect(call("search")).rejects.toThrow("its pack is a list, with no connection");
  });

  test("a name that no pack has, or that two have, calls nothing", async () => {
    const { call } = await setUp({ kind: "listed" }, [{ name: "current_time" }]);
    await expect(call("absent")).rejects.toMatchObject({ status: 404 });
    await expect(call("current_time")).rejects.toThrow("is in the packs pack, built_in");
    const tool = { name: "current_time", pack: "built_in" };
    expect(await call("", {}, { tool })).toHaveProperty("utc");
  });
});
