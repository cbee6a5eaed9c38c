import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const SETTINGS = [
  ".dependency-cruiser.mjs",
  ".gitignore",
  "biome.json",
  "scripts/pure-packages.grit",
  "tsconfig.json",
  "tsconfig.base.json",
];

/** Runs a checker in a checkout that has the real settings and only these files. */
function check(program, args, files) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "rulebench-imports-")));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const file of SETTINGS) cpSync(file, join(cwd, file));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  return spawnSync(resolve("node_modules/.bin", program), args, { cwd, encoding: "utf8" });
}

test("each rule about imports can fail, and what the table allows passes", () => {
  const { status, stdout } = check("depcruise", ["--output-type", "err", "packages"], {
    "node_modules/left-pad/package.json": '{"name": "left-pad"}',
    "node_modules/left-pad/index.js": "",
    "packages/policy-core/src/index.ts": "",
    "packages/policy-core/src/one.ts": 'import type { Other } from "./other.js";',
    "packages/policy-core/src/other.ts": 'import "./one.js";',
    "packages/tool-policy/package.json":
      '{"dependencies": {"@rulebench/policy-core": "*", "@rulebench/service": "*"}}',
    "packages/tool-policy/src/fine.ts": 'import "@rulebench/policy-core";',
    "packages/tool-policy/src/fine.test.ts": 'import "node:fs";',
    "packages/tool-policy/src/upwards.ts": 'import type { A } from "@rulebench/service";',
    "packages/tool-policy/src/node.ts": 'export * from "node:fs";',
    "packages/tool-policy/src/unlisted.ts": 'await import("left-pad");',
    "packages/tool-policy/src/absent.ts": 'import "right-pad";',
    "packages/tool-policy/src/by-path.ts": 'import "../../policy-core/src/index.js";',
    "packages/client/src/unlisted-sibling.ts": 'import "@rulebench/policy-core";',
    "packages/service/src/index.ts": 'import "./jobs/fine.js";',
    "packages/service/src/agents/index.ts": "",
    "packages/service/src/jobs/fine.ts": 'import "../database/tables.js";',
    "packages/service/src/database/tables.ts": 'import type { A } from "../agents/index.js";',
    "packages/newcomer/src/index.ts": 'import "node:fs";',
  });

  expect(status).not.toBe(0);
  const broken = [...stdout.matchAll(/error ([\w-]+): \S+\/([\w-]+)\.ts/g)];
  expect(broken.map(([, rule, file]) => `${file}: ${rule}`).sort()).toEqual([
    "absent: not-a-dependency",
    "by-path: outside-its-package",
    "index: not-in-the-table",
    "node: node-in-a-browser",
    "one: circle",
    "tables: plumbing-imports-a-feature",
    "unlisted-sibling: not-this-sibling",
    "unlisted: not-a-dependency",
    "upwards: not-this-sibling",
  ]);
});

test("a pure package may not use the clock, the process, the network or global state", () => {
  const impure = [
    "export const now = Date.now();",
    "export const today = new Date();",
    "export const random = Math.random;",
    "export let count = 0;",
    "let hidden = 0;",
    "export const { env } = process;",
    'export const reply = fetch("/");',
  ];
  const pure = [
    "export const options = { fetch: today.fetch, start: new Date(0) };",
    "export function next() { let step = 1; step *= 2; hidden += step; count++; return hidden; }",
  ];
  const text = [...impure, ...pure].join("\n");

  const { status, stdout } = check("biome", ["lint", "--reporter=github", "packages"], {
    "packages/rule-eval/src/index.ts": text,
    "packages/rule-eval/src/index.test.ts": text,
    "packages/connectors/src/index.ts": text,
  });

  expect(status).toBe(1);
  const places = [...stdout.matchAll(/^::error .*?file=.*?packages\/(.+?),line=(\d+)/gm)];
  expect(places.map(([, file, line]) => `${file}:${line}`).sort()).toEqual(
    impure.map((_, index) => `rule-eval/src/index.ts:${index + 1}`),
  );
});
