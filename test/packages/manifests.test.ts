import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PUBLISHED, ROOT, readManifest } from "../../scripts/published-packages.mjs";
import { codeBlocks } from "../support/markdown.js";

const root = readManifest(ROOT);

test("the README's first example is examples/embed.mjs, which the install tests run", () => {
  expect(codeBlocks("README.md", "js")[0]).toBe(readFileSync(join(ROOT, "examples/embed.mjs"), "utf8"));
});

test("the root depends on just what the published packages do, since a git URL installs it in their place", () => {
  const needed = PUBLISHED.flatMap(({ manifest }) => Object.entries(manifest.dependencies))
    .filter(([name]) => !name.startsWith("@rulebench/"))
    .map(String);

  expect(new Set(Object.entries(root.dependencies).map(String))).toEqual(new Set(needed));
});

test("the root exports every entry point of the published packages", () => {
  for (const { name, entries } of PUBLISHED) {
    for (const { specifier, file } of entries) {
      expect(root.exports[specifier.replace(/^@rulebench(\/policy-core)?/, ".")], specifier).toEqual({
        import: `./dist/${name}/${file}.js`,
        require: `./dist/${name}/${file}.cjs`,
      });
    }
  }
});

test("the root names no workspace: version, which npm would refuse", () => {
  expect(JSON.stringify(root)).not.toContain("workspace:");
});

test("the published packages share the root's version, licence and lowest Node", () => {
  const { version, license, engines } = root;

  for (const { manifest } of PUBLISHED) expect(manifest).toMatchObject({ version, license, engines });
});

test("the lockfile names no registry, so it installs through any", () => {
  expect(readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8")).not.toMatch(/tarball:/);
});
