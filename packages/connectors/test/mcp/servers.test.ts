import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks/index.js";
import { createMcpSessions, createOutbound, listMcpTools } from "@rulebench/connectors";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { loopbackServer } from "../../../../test/support/loopback-server.js";
import {
  mcpTool,
  startMcpHttpServer,
  startStatelessMcpServer,
  writeMcpConfig,
} from "../../../../test/support/mcp-servers.js";

function caller(server, outbound, options) {
  const sessions = createMcpSessions(outbound, options);
  onTestFinished(sessions.close);
  return (tool, params = {}, { owner = "pack", signal = new AbortController().signal } = {}) =>
    sessions.call({ owner, server, tool, params, signal });
}

describe("a stdio server", () => {
  const { folder, servers } = writeMcpConfig();
  const outbound = createOutbound({ RULEBENCH_SECRET_TOKEN: "hunter2-token" });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("the filesystem server lists its tools with schemas and annotations", async () => {
    const tools = await listMcpTools(servers.filesystem, outbound);
    expect(tools).toHaveLength(14);
    expect(tools.find(({ name }) => name === "write_file")).toMatchObject({
      input_schema: { required: ["path", "content"] },
      annotations: { destructiveHint: true },
    });
  });

  test("the filesystem server reads a file, and its own failure is thrown", async () => {
    writeFileSync(join(folder, "note.txt"), "hello");
    const call = caller(servers.filesystem, outbound);
    expect(await call("read_text_file", { path: join(folder, "note.txt") })).toEqual({ content: "hello" });
    await expect(call("read_text_file", { path: join(folder, "absent.txt") })).rejects.toThrow("ENOENT");
  });

  test("the memory server gives back what it was told", async () => {
    const call = caller(servers.memory, outbound);
    const entities = [{ name: "Ada", entityType: "customer", observations: ["likes tea"] }];
    await call("create_entities", { entities });
    expect(await call("read_graph")).toEqual({ entities, relations: [] });
  });

  test("that exits is reported with its last output, secrets hidden", async () => {
    const args = ["-e", "console.error('Bad token', process.env.TOKEN)"];
    const server = { command: process.execPath, args, env: { TOKEN: "hunter2-token" } };
    await expect(listMcpTools(server, outbound)).rejects.toThrow(
      "The MCP server stopped. Its last output: Bad token [secret]",
    );
  });

  test("does not inherit the service's variables", async () => {
    process.env.RULEBENCH_SECRET_INHERITED = "value";
    onTestFinished(() => delete process.env.RULEBENCH_SECRET_INHERITED);
    const args = ["-e", "console.error(String(process.env.RULEBENCH_SECRET_INHERITED))"];
    await expect(listMcpTools({ command: process.execPath, args }, outbound)).rejects.toThrow(
      "output: undefined",
    );
  });

  test("whose command does not exist says so, on a list and on each call", async () => {
    const server = { command: join(folder, "absent") };
    await expect(listMcpTools(server, outbound)).rejects.toThrow("could not be started (ENOENT)");
    const call = caller(server, outbound);
    await expect(call("a")).rejects.toThrow("could not be started");
    await expect(call("a")).rejects.toThrow("could not be started");
  });
});

describe("a server of revision 2026-07-28 alone", () => {
  test("is listed and called over HTTP, with the arguments that it wants in headers", async () => {
    const { url, host, close } = await startStatelessMcpServer();
    onTestFinished(close);
    const outbound = createOutbound({ RULEBENCH_OUTBOUND_HOSTS: host });
    expect(await listMcpTools({ url }, outbound)).toMatchObject([{ name: "where" }]);
    expect(await caller({ url }, outbound)("where", { region: "Zürich" })).toBe("In Zürich");
  });

  test("is called over stdio", async () => {
    const program = `
      import { McpServer } from "@modelcontextprotocol/server";
      import { serveStdio } from "@modelcontextprotocol/server/stdio";
      serveStdio(() => {
        const server = new McpServer({ name: "new", version: "1" });
        server.registerTool("hello", {}, () => ({ content: [{ type: "text", text: "Hello" }] }));
        return server;
      }, { legacy: "reject" });`;
    const server = { command: process.execPath, args: ["--input-type=module", "-e", program] };
    expect(await caller(server, createOutbound({}))("hello")).toBe("Hello");
  });
});

describe("a streamable HTTP server", () => {
  async function setUp(handlers, options) {
    const http = await startMcpHttpServer(handlers);
    onTestFinished(http.close);
    const outbound = createOutbound({ RULEBENCH_OUTBOUND_HOSTS: http.host, RULEBENCH_SECRET_MCP: "token-1" });
    const server = { url: http.url, secret: "RULEBENCH_SECRET_MCP" };
    return { http, list: () => listMcpTools(server, outbound), call: caller(server, outbound, options) };
  }
  const text = (value) => ({ type: "text", text: value });

  test("is read to its last page, an empty cursor included, and its session is ended", async () => {
    const pages = new Map([
      [undefined, { tools: [mcpTool("a")], nextCursor: "" }],
      ["", { tools: [], nextCursor: "3" }],
      ["3", { tools: [mcpTool("A"), mcpTool("b.c-d")] }],
    ]);
    const { http, list } = await setUp({ list: ({ cursor }) => pages.get(cursor) });
    expect((await list()).map(({ name }) => name)).toEqual(["a", "A", "b.c-d"]);
    expect(http.requests[0].headers.authorization).toBe("Bearer token-1");
    expect(http.sessions.size).toBe(0);
  });

  test("that repeats a cursor is stopped and reported", async () => {
    const { list } = await setUp({
      list: ({ cursor }) => ({ tools: [], nextCursor: cursor === "a" ? "b" : "a" }),
    });
    await expect(list()).rejects.toThrow("repeated a page cursor");
  });

  test("whose list never ends is stopped", async () => {
    const { list } = await setUp({
      list: ({ cursor = "" }) => ({
        tools: Array.from({ length: 2000 }, (_, index) => mcpTool(`t${cursor}${index}`)),
        nextCursor: `${cursor}x`,
      }),
    });
    await expect(list()).rejects.toThrow("at most 5,000 tools");
  });

  test("keeps a remote $ref as it stands, and never fetches it", async () => {
    const other = await loopbackServer();
    const schema = { type: "object", properties: { a: { $ref: `${other.url}/a.json` } } };
    const { list } = await setUp({
      list: () => ({ tools: [mcpTool("a", { inputSchema: schema, outputSchema: schema })] }),
    });
    expect(await list()).toEqual([
      { name: "a", description: "", input_schema: schema, output_schema: schema },
    ]);
    expect(other.requests).toEqual([]);
  });

  test("is not contacted unless its host is listed, directly or through a redirect", async () => {
    const { http } = await setUp();
    const front = await loopbackServer((_request, response) =>
      response.writeHead(307, { location: http.url }).end(),
    );
    const outbound = createOutbound({ RULEBENCH_OUTBOUND_HOSTS: front.host });
    for (const { url } of [http, front]) {
      await expect(listMcpTools({ url }, outbound)).rejects.toThrow(
        `add ${http.host} to RULEBENCH_OUTBOUND_HOSTS`,
      );
    }
    expect(http.requests).toEqual([]);
  });

  test.each([
    ["refuses the key", (_request, response) => response.writeHead(401).end("Bad key"), /HTTP 401.*Bad key/],
    [
      "speaks no revision of ours",
      (_request, _response, body) => ({
        jsonrpc: "2.0",
        id: JSON.parse(body).id,
        error: { code: -32601, message: "Method not found" },
      }),
      /speaks MCP from revision 2024-11-05 to 2026-07-28/,
    ],
    ["is some other API", () => ({ hello: "world" }), /not an MCP message/],
  ])("that %s says so", async (_name, answer, message) => {
    const { url, host } = await loopbackServer(answer);
    await expect(listMcpTools({ url }, createOutbound({ RULEBENCH_OUTBOUND_HOSTS: host }))).rejects.toThrow(
      message,
    );
  });

  const image = { type: "image", data: "AA==", mimeType: "image/png" };
  test.each([
    ["structured content", { content: [text("ignored")], structuredContent: { risk: 1 } }, { risk: 1 }],
    ["text that is JSON", { content: [text("false")] }, false],
    ["other text", { content: [text("one"), text("two")] }, "one\ntwo"],
    ["other content", { content: [text("look"), image] }, [text("look"), image]],
  ])("answers with %s", async (_name, result, expected) => {
    const { call } = await setUp({ call: () => result });
    expect(await call("a")).toEqual(expected);
  });

  test("has one session for each owner, kept between calls", async () => {
    const { http, call } = await setUp();
    await Promise.all([call("echo"), call("echo")]);
    await call("echo");
    expect(http.sessions.size).toBe(1);
    await call("echo", {}, { owner: "another pack" });
    expect(http.sessions.size).toBe(2);
  });

  test("has its session ended once it is idle", async () => {
    const { http, call } = await setUp({}, { idleMs: 1 });
    await call("echo");
    await expect.poll(() => http.sessions.size).toBe(0);
    expect(await call("echo", { again: true })).toEqual({ again: true });
  });

  test("that forgot its session gets a new one, and runs the call once", async () => {
    let runs = 0;
    const { http, call } = await setUp({ call: () => ({ content: [text(String(++runs))] }) });
    await call("count");
    http.sessions.clear();
    expect(await call("count")).toBe(2);
  });

  test("is told when a call is cancelled, and serves the next", async () => {
    const controller = new AbortController();
    let cancelled = false;
    const { http, call } = await setUp();
    const echo = http.call;
    http.call = (_params, { signal }) => {
      signal.addEventListener("abort", () => {
        cancelled = true;
      });
      controller.abort(new Error("stopped"));
      return new Promise(() => {});
    };
    await expect(call("slow", {}, { signal: controller.signal })).rejects.toThrow(/^stopped$/);
    await expect.poll(() => cancelled).toBe(true);
    http.call = echo;
    expect(await call("echo", { a: 1 })).toEqual({ a: 1 });
  });

  describe("with a tool that runs only as a task", () => {
    /** `work(store, taskId)` runs once the task has been handed to the client. */
    async function withTask(work) {
      const taskStore = new InMemoryTaskStore();
      const tools = [mcpTool("research", { execution: { taskSupport: "required" } }), mcpTool("plain")];
      const server = await setUp({
        taskStore,
        list: () => ({ tools }),
        async call({ name, task: asked }, { taskStore: store }) {
          if ((name === "research") !== Boolean(asked)) throw new Error("Wrong way to call this tool.");
          if (!asked) return { content: [text("at once")] };
          const task = await store.createTask({ pollInterval: 10 });
          setTimeout(() => work(store, task.taskId), 20);
          return { task };
        },
      });
      return { ...server, statuses: () => taskStore.getAllTasks().map(({ status }) => status) };
    }

    test("answers with the task's result, and runs its other tools directly", async () => {
      const { call } = await withTask((store, id) =>
        store.storeTaskResult(id, "completed", { content: [text('{"found":3}')] }),
      );
      expect(await call("research")).toEqual({ found: 3 });
      expect(await call("plain")).toBe("at once");
    });

    test.each([
      (store, id) => store.storeTaskResult(id, "failed", { content: [text("No sources.")], isError: true }),
      (store, id) => store.updateTaskStatus(id, "failed", "No sources."),
    ])("gives the reason when the task fails (%#)", async (work) => {
      await expect((await withTask(work)).call("research")).rejects.toThrow("No sources.");
    });

    test("has the task cancelled when the caller gives up", async () => {
      const controller = new AbortController();
      const { http, call, statuses } = await withTask(() => {});
      const answer = call("research", {}, { signal: controller.signal }).catch(({ message }) => message);
      await expect.poll(() => http.requests.some(({ body }) => body.includes("tasks/result"))).toBe(true);
      controller.abort(new Error("stopped"));
      expect(await answer).toBe("stopped");
      await expect.poll(statuses).toEqual(["cancelled"]);
    });

    test("does not get the call again when it forgets the session after the task began", async () => {
      const { http, call, statuses } = await withTask(() => {});
      const start = http.call;
      http.call = (...args) => start(...args).finally(() => http.sessions.clear());
      await expect(call("research")).rejects.toThrow("task gave no result");
      expect(statuses()).toHaveLength(1);
    });
  });
});
