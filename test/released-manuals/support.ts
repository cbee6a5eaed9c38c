import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";
import { codeBlocks } from "../support/markdown.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The pages with examples, and `examples/`, exactly as they were released. Never edit them to make a test pass. */
const MANUAL = "test/released-manuals/0.1.0";

export const pathOf = (file) => join(ROOT, MANUAL, file);
export const read = (file) => readFileSync(pathOf(file), "utf8");
export const blocks = (page, language) => codeBlocks(`${MANUAL}/${page}`, language);

/** The `$ ` lines of a page's console block. */
export const typed = (page, index = 0) =>
  blocks(page, "console")
    [index].match(/(?<=^\$ ).*/gm)
    .join("\n");

// What `npx -y @modelcontextprotocol/server-filesystem FOLDER` would fetch is installed already.
const PROGRAMS = {
  rulebench: `exec node "${ROOT}apps/cli/dist/main.js" "$@"`,
  npx: `server="${ROOT}node_modules/$2/dist/index.js"; shift 2; exec node "$server" "$@"`,
};

/** A user's folder, with today's build installed, the released examples, and `rulebench` on the path. */
export function project(settings = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rulebench-manual-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const bin = join(folder, "bin");
  const env = {
    PATH: [bin, dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: folder,
    ...settings,
  };

  function write(file, content, mode = 0o644) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content, { mode });
  }

  async function run(program, args, input = "") {
    const child = spawn(program, args, { cwd: folder, env });
    child.stdin.on("error", () => {}).end(input);
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { code, stdout, stderr };
  }

  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  cpSync(pathOf("examples"), join(folder, "examples"), { recursive: true });
  cpSync(pathOf("examples/policies"), folder, { recursive: true });
  for (const [name, line] of Object.entries(PROGRAMS)) write(`bin/${name}`, `#!/bin/sh\n${line}\n`, 0o755);

  return {
    folder,
    env,
    write,
    read: (file) => readFileSync(join(folder, file), "utf8"),
    shell: (script, input = "") => run("sh", ["-ec", script], input),
    node: (code) => run("node", ["--input-type=module"], code),
  };
}

/** An MCP host set up as the gateway's page says, but with the project's folder for `/srv`. */
export async function gatewayHost({ folder, env, write }, editArguments = (args) => args) {
  write("notes/drafts/.keep", "");
  write("filesystem.yaml", read("examples/policies/filesystem.yaml").replaceAll("/srv", folder));
  const settings = JSON.parse(blocks("docs/gateway.md", "json")[0].replaceAll("/srv", folder));
  const { command, args } = settings.mcpServers.notes;
  const client = new Client({ name: "host", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ command, args: editArguments(args), env, stderr: "ignore" }),
  );
  return {
    client,
    writeNote: (name) =>
      client.callTool({
        name: "write_file",
        arguments: { path: join(folder, "notes", name), content: "new" },
      }),
  };
}
