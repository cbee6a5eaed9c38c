import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ConnectorError, createOutbound, readMcpConfig, readToolList } from "@rulebench/connectors";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";

const example = (name) => resolve(import.meta.dirname, "../../../../examples/catalog", name);

describe("a saved tool list", () => {
  const text = readFileSync(example("tools.json"), "utf8");
  const { tools } = JSON.parse(text);
  const expected = tools.map(({ inputSchema, ...tool }) => ({ ...tool, input_schema: inputSchema }));

  test.each([
    ["a tools/list result", text],
    ["a whole JSON-RPC answer", JSON.stringify({ jsonrpc: "2.0", id: 1, result: { tools } })],
    ["a bare list", JSON.stringify(tools)],
    ["a list with input_schema", JSON.stringify(expected)],
    [
      "a list of OpenAI functions",
      JSON.stringify(
        tools.map(({ inputSchema, ...tool }) => ({
          type: "function",
          function: { ...tool, parameters: inputSchema },
        })),
      ),
    ],
    ["a list with its types in capitals", text.replace(/"(object|string)"/g, (type) => type.toUpperCase())],
    ["YAML with CR", stringify(tools).replaceAll("\n", "\r")],
    ["YAML", stringify({ tools })],
    ["JSON with a BOM and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["YAML with a BOM and CRLF", `\uFEFF${stringify(tools).replaceAll("\n", "\r\n")}`],
  ])("may be %s", (_name, file) => {
    expect(readToolList(file)).toEqual({ tools: expected, notes: [] });
  });

  test("that is one page of several says so", () => {
    expect(readToolList('{"tools": [], "nextCursor": ""}').notes).toEqual([
      expect.stringContaining("one page"),
    ]);
  });

  test.each([
    ["", "The file is empty"],
    ['{"tools": [\n{"name": "a"\n', /not valid YAML or JSON.*line \d/],
    [`\`\`\`json\n${text}\`\`\``, "line that starts with ```"],
    [`// Calendar\n${text}`, "line that starts with //"],
    ['{"functions": []}', 'one under "tools"'],
    ['[{"name": "a"}, {"title": "b"}]', "Tool 2 of the list has no name"],
    ['[{"name": "a "}]', "no space at either end"],
    ['[{"name": "a\\u0000"}]', "printable characters"],
    ['[{"name": "a"}, {"name": "a"}]', "more than one tool called a"],
    ['[{"name": "a", "inputSchema": {"type": "string"}}]', "The input schema of a must be"],
    [`${"[".repeat(5000)}${"]".repeat(5000)}`, "nested more than 100 levels"],
    ["- &tool { name: a, inputSchema: { not: *tool } }", "nested more than 100 levels"],
  ])("with a mistake is refused with its cause (%#)", (file, message) => {
    expect(() => readToolList(file)).toThrow(message);
  });

  test("is read or refused with a message, whatever is cut out of it", () => {
    const position = fc.nat(text.length);
    const property = fc.property(position, fc.nat(20), fc.string({ maxLength: 3 }), (at, length, typed) => {
      try {
        expect(readToolList(text.slice(0, at) + typed + text.slice(at + length)).tools).toBeInstanceOf(Array);
      } catch (error) {
        expect(error).toBeInstanceOf(ConnectorError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describeWithSharedData("the tool lists of real servers", () => {
  test("are read with each schema unchanged", () => {
    const all = JSON.parse(readFileSync(sharedPath("data/mcp-tools.json"), "utf8"));
    const read = [...new Set(all.map(({ server }) => server))].flatMap(
      (server) => readToolList(JSON.stringify(all.filter((tool) => tool.server === server))).tools,
    );
    expect(read).toHaveLength(288);
    expect(read.map((tool) => tool.input_schema)).toEqual(all.map((tool) => tool.inputSchema));
  });
});

describe("the operator's config file", () => {
  const outbound = createOutbound({ RULEBENCH_SECRET_CRM: "crm-token", HOME: "/home/operator" });

  function read(text) {
    const folder = mkdtempSync(join(tmpdir(), "rulebench-config-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "mcp.yaml"), text);
    return readMcpConfig(join(folder, "mcp.yaml"), outbound);
  }

  test("names servers, fills in secrets, and starts each beside the file", async () => {
    const servers = await readMcpConfig(example("mcp-servers.yaml"), outbound);
    expect([...servers.keys()]).toEqual(["files", "crm"]);
    expect(servers.get("crm")).toEqual({
      command: "node",
      args: ["crm-server.js"],
      env: { CRM_TOKEN: "crm-token" },
      cwd: dirname(example("mcp-servers.yaml")),
    });
  });

  test.each([
    ["mcpServers: { a: { command: x, arg: [y] } }", /mcpServers\.a .*\(arg\)/],
    ["mcpServers: { a: { url: 'https://mcp.example.com' } }", /mcpServers\.a .*'command'/],
    ["servers: {}", /'mcpServers'/],
    [
      `mcpServers: { a: { command: x, args: ["$\{RULEBENCH_SECRET_NONE}"] } }`,
      /RULEBENCH_SECRET_NONE is not set/,
    ],
    [`mcpServers: { a: { command: x, args: ["$\{HOME}"] } }`, /starts with RULEBENCH_SECRET_/],
  ])("%s is refused with its place", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test("with a syntax error gives the line, and does not quote it", async () => {
    const error = await read("mcpServers:\n  a:\n    env: { TOKEN: pasted-token\n  b: [").catch(
      (thrown) => thrown,
    );
    expect(error.message).toMatch(/mcp\.yaml.*line \d/);
    expect(error.message).not.toContain("pasted-token");
  });
});
