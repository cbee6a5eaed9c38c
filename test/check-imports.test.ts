import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the import check names each broken rule with its line", () => {
  const root = mkdtempSync(join(tmpdir(), "rulebench-imports-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "apps"));
  mkdirSync(join(root, "packages/tool-policy/src"), { recursive: true });
  writeFileSync(
    join(root, "packages/tool-policy/package.json"),
    '{"dependencies":{"@rulebench/policy-core":"*"}}',
  );
  const lines = [
    'import "@rulebench/policy-core/yaml";',
    'import type { A } from "@rulebench/service";',
    'export * from "node:fs";',
    'await import("left-pad");',
    'import "../../rule-eval/src/index.js";',
    "export const now = Date.now();",
    "let count = 0;",
    "export const options = { fetch: other.fetch };",
    "fetch(url);",
  ];
  writeFileSync(join(root, "packages/tool-policy/src/index.ts"), lines.join("\n"));

  const { status, stdout } = spawnSync(process.execPath, ["scripts/check-imports.mjs", root], {
    encoding: "utf8",
  });

  expect(status).toBe(1);
  expect([...stdout.matchAll(/index\.ts:(\d+):/g)].map(([, line]) => Number(line))).toEqual([
    2, 3, 4, 5, 6, 7, 9,
  ]);
});
