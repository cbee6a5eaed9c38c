import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect, filesystemServer, textOf } from "./gateway/support.js";
import { examplePath, exampleText, REPOSITORY } from "./support/examples.js";
import { folderWith, shell } from "./support/rulebench.js";

const page = (path) => readFileSync(REPOSITORY + path, "utf8");
const blocks = (path, language) =>
  [...page(path).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);

const sessions = ["docs/command-line.md", "apps/cli/README.md"].flatMap((path) =>
  blocks(path, "console").map((text) => ({ path, text, command: text.split("\n")[0] })),
);

test.each(sessions)("$path shows what $command prints", async ({ text }) => {
  const cwd = folderWith();
  cpSync(examplePath(""), cwd, { recursive: true });
  const script = text.match(/(?<=^\$ ).*/gm).join("\n");
  expect((await shell(`exec 2>&1\n${script}`, { cwd })).stdout).toBe(text.replace(/^\$ .*\n/gm, ""));
});

test("the gateway's settings give the refusal that the page quotes", async () => {
  const srv = folderWith({ "notes/drafts/.keep": "" });
  writeFileSync(join(srv, "filesystem.yaml"), exampleText("filesystem.yaml").replace("/srv", srv));
  const { args } = JSON.parse(blocks("docs/gateway.md", "json")[0].replaceAll("/srv", srv)).mcpServers.notes;
  const client = await connect(args.slice(1, args.indexOf("--")), filesystemServer(args.at(-1)));

  const path = join(srv, "notes/plan.txt");
  const refusal = await client.callTool({ name: "write_file", arguments: { path, content: "new" } });
  expect(page("docs/gateway.md")).toContain(`> ${textOf(refusal)}\n`);
  expect(existsSync(path)).toBe(false);
});
