import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compilePolicy } from "@rulebench/policy-core";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { expect, test } from "vitest";
import { codeBlocks } from "../../../test/support/markdown.js";
import { callOf } from "./support/calls.js";

const root = new URL("../../../", import.meta.url);
const read = (file) => readFileSync(new URL(file, root), "utf8");

/** Runs a module against the built package. */
const run = (input) =>
  execFileSync(process.execPath, ["--input-type=module"], {
    cwd: fileURLToPath(root),
    input,
    encoding: "utf8",
  });

test.each([
  "packages/policy-core/README.md",
  "docs/library.md",
  "docs/guard.md",
  "docs/redaction.md",
  "packages/gateway/README.md",
])("the examples of %s print what their comments say", (page) => {
  const blocks = codeBlocks(page, "js");
  expect(blocks).not.toEqual([]);
  for (const code of blocks) {
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*\n)/g)].map(([, output]) => output);
    expect(run(code).replace(/\p{Cc}\[\d+m/gu, "")).toBe(promised.join(""));
  }
});

test("the package's README shows examples/embed.mjs", () => {
  expect(codeBlocks("packages/policy-core/README.md", "js")).toEqual([read("examples/embed.mjs")]);
});

test("each shell line in the page on commands has the effect that it states", () => {
  const page = "docs/paths-hosts-commands.md";
  const policy = compilePolicy(parsePolicy(codeBlocks(page, "yaml")[0]).value);
  const rows = [...read(page).matchAll(/^\| `(.+?)` +\| (allow|block|ask) +\|/gm)];
  expect(rows.length).toBeGreaterThan(10);
  for (const [, command, effect] of rows)
    expect(policy.decide(callOf({ tool: "shell", params: { command } })).effect, command).toBe(effect);
});

test("no entry point but the schemas loads TypeBox, and only the YAML one loads its parser", () => {
  const importsOf = (file) =>
    [...read(`packages/policy-core/dist/${file}`).matchAll(/^(?:import|\} from).*"(.+)";$/gm)].flatMap(
      ([, name]) => (name.startsWith(".") ? importsOf(name) : name),
    );
  expect(importsOf("schemas.js")).toContain("@sinclair/typebox");
  expect(new Set(["index.js", "analysis.js"].flatMap(importsOf))).toEqual(
    new Set(["ignore", "re2js", "unbash"]),
  );
  const guards = ["guard.js", "ai-sdk.js", "openai-agents.js", "langchain.js"];
  expect(importsOf("index.js")).toEqual(expect.arrayContaining(guards.flatMap(importsOf)));
});
