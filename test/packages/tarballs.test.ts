import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PUBLISHED, ROOT } from "../../scripts/published-packages.mjs";
import { testInstalledPackages } from "./support/installed-packages.js";
import { describeInstall, emptyProject, INSTALL_TIMEOUT_MS } from "./support/project.js";

describeInstall("the tarballs, installed with npm in an empty project", () => {
  const project = emptyProject();
  const packages = PUBLISHED.map(({ name, manifest, entries }) => ({
    name,
    entries,
    tarball: join(project.folder, "tarballs", `rulebench-${name}-${manifest.version}.tgz`),
    installed: join(project.folder, "node_modules", manifest.name),
  }));

  beforeAll(async () => {
    await project.run("node", [join(ROOT, "scripts/tarballs.mjs")]);
    await project.run("npm", [
      "install",
      "--prefer-offline",
      "@types/node@20",
      ...packages.map(({ tarball }) => tarball),
    ]);
  }, INSTALL_TIMEOUT_MS);
  afterAll(project.remove);

  testInstalledPackages(project, (specifier) => specifier);

  test.for(packages)("$name carries the licence and its README, and no source or tests", ({ installed }) => {
    expect(readFileSync(join(installed, "LICENSE"), "utf8")).toBe(
      readFileSync(join(ROOT, "LICENSE"), "utf8"),
    );
    expect(readdirSync(installed)).toContain("README.md");
    expect(["src", "test"].filter((folder) => existsSync(join(installed, folder)))).toEqual([]);
  });

  test.for(packages)("$name passes publint", async ({ installed }) => {
    const { messages } = await publint({ pkgDir: installed, pack: false, level: "warning" });

    expect(messages).toEqual([]);
  });

  test.for(packages.filter(({ entries }) => entries.length > 0))("$name passes attw", async ({ tarball }) => {
    expect(await project.attw(tarball)).toContain("node16 (from CJS)");
  });
});

describeInstall("the tarball of policy-core, installed alone", () => {
  test("runs the README's example", { timeout: INSTALL_TIMEOUT_MS }, async ({ onTestFinished }) => {
    const project = emptyProject();
    onTestFinished(project.remove);
    project.write("example.mjs", readFileSync(join(ROOT, "examples/embed.mjs")));

    const tarball = await project.run("npm", ["pack", "--silent", join(ROOT, "packages/policy-core")]);
    await project.run("npm", ["install", "--prefer-offline", `./${tarball}`]);

    expect(await project.run("node", ["example.mjs"])).toBe("block big-refunds");
  });
});
