// What a hook or a gateway cannot be sure of, with a policy file and with each kind of key.
import { readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { connect, filesystemServer, textOf } from "../../apps/cli/test/gateway/support.js";
import { folderWith, rulebench } from "../../apps/cli/test/support/rulebench.js";
import { useServer } from "../support/server.js";

const server = useServer();

const blocking = (...rules) => rules.map((rule, index) => ({ id: `r${index}`, effect: "block", ...rule }));

const DECIDERS = {
  "a policy file": (rules) => [
    "--policy",
    join(folderWith({ "p.json": { version: 1, default: "allow", rules } }), "p.json"),
  ],
  async "a member's key"(rules) {
    const { setRules, addMember } = await server.workspace();
    await setRules(rules);
    return ["--url", server.url, "--key", (await addMember()).key];
  },
};

async function hook(host, flags, tool_name, more = {}) {
  const input = JSON.stringify({ tool_name, tool_input: {}, ...more });
  const { stdout, stderr } = await rulebench(["hook", host, ...flags], { input });
  return /deny.*\(rule (\w+)\)/.exec(stdout)?.[1] ?? stdout + stderr;
}

function linkedFolders() {
  const root = folderWith({ "drafts/a.txt": "draft", "final/a.txt": "final" });
  symlinkSync("../final", join(root, "drafts/published"));
  symlinkSync("../final/new.txt", join(root, "drafts/dangling"));
  symlinkSync("final", join(root, "released"));
  const conditions = [{ path: "path", op: "path_within", value: [join(root, "released")] }];
  return { root, rules: blocking({ conditions }) };
}

describe.each(Object.entries(DECIDERS))("with %s", (_name, flagsFor) => {
  test("a hook denies a tool under each of its names", async () => {
    const targets = [{ pack: "prod_db" }, { tool: "files.delete" }, { tool: "mcp__jira__*" }];
    const flags = await flagsFor(blocking(...targets.map((target) => ({ targets: [target] }))));
    expect(await hook("gemini-cli", flags, "mcp_prod_db_drop_table")).toBe("r0");
    expect(await hook("claude-code", flags, "mcp__disk__files_delete")).toBe("r1");
    expect(await hook("claude-code", flags, "mcp__jira__search")).toBe("r2");
    expect(await hook("claude-code", flags, "mcp__wiki__search")).toBe("");
  });

  test("a host is an agent, and its subagent has that source", async () => {
    const flags = await flagsFor(
      blocking({ targets: [{ tool: "Bash" }], subjects: [{ agent: "*" }] }, { sources: ["subagent"] }),
    );
    expect(await hook("claude-code", flags, "Bash")).toBe("r0");
    expect(await hook("claude-code", flags, "Read", { agent_id: "a1" })).toBe("r1");
    expect(await hook("claude-code", flags, "Read")).toBe("");
  });

  test("a hook follows links, and tries a path as Gemini CLI will open it", async () => {
    const { root, rules } = linkedFolders();
    const flags = await flagsFor(rules);
    const write = (path) => hook("gemini-cli", flags, "write_file", { cwd: root, tool_input: { path } });
    const paths = [
      "drafts/published/new/b.txt",
      "drafts/dangling",
      "@final/a.txt",
      "fin%61l/a.txt",
      "drafts/a.txt",
    ];
    expect(await Promise.all(paths.map(write))).toEqual(["r0", "r0", "r0", "r0", ""]);
  });

  test("the gateway follows links, and its client is an agent", async () => {
    const { root, rules } = linkedFolders();
    const listing = {
      id: "agents",
      effect: "block",
      targets: [{ tool: "list_*" }],
      subjects: [{ agent: "test" }],
    };
    const client = await connect(await flagsFor([listing, ...rules]), filesystemServer(root));
    const call = async (name, path) =>
      textOf(await client.callTool({ name, arguments: { path: join(root, path), content: "new" } }));

    expect(await call("write_file", "drafts/published/a.txt")).toContain("rule r0");
    expect(await call("list_directory", "drafts")).toContain("rule agents");
    await call("write_file", "drafts/a.txt");
    expect(["final", "drafts"].map((folder) => readFileSync(join(root, folder, "a.txt"), "utf8"))).toEqual([
      "final",
      "new",
    ]);
  });
});

test("the gateway decides reading a resource and getting a prompt", async () => {
  const memory = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-memory/dist/index.js");
  const conditions = [{ path: "uri", op: "starts_with", value: "memory:" }];
  const rules = blocking(
    { targets: [{ tool: "resources/read" }], conditions },
    { targets: [{ tool: "prompts/get" }] },
  );
  const client = await connect(DECIDERS["a policy file"](rules), [process.execPath, memory]);

  await expect(client.readResource({ uri: "memory://knowledge-graph" })).rejects.toThrow("rule r0");
  await expect(client.getPrompt({ name: "any" })).rejects.toThrow("rule r1");
});
