import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT } from "../../scripts/published-packages.mjs";
import { testInstalledPackages } from "./support/installed-packages.js";
import { describeInstall, emptyProject, INSTALL_TIMEOUT_MS } from "./support/project.js";

describeInstall("the repository, installed with npm from a git URL in an empty project", () => {
  const project = emptyProject();

  beforeAll(async () => {
    // A repository of its own holds the checkout as it is now, committed or not.
    const repository = join(project.folder, "rulebench.git");
    const git = (...args) =>
      project.run("git", ["-C", ROOT, `--git-dir=${repository}`, "--work-tree=.", ...args]);
    await project.run("git", ["init", "--bare", repository]);
    await git("add", "--all");
    await git(
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "--quiet",
      "--no-gpg-sign",
      "-m",
      "Test",
    );

    const alias = `@rulebench/policy-core@git+${pathToFileURL(repository)}`;
    await project.run("npm", ["install", "--prefer-offline", "@types/node@20", alias]);
  }, INSTALL_TIMEOUT_MS);
  afterAll(project.remove);

  testInstalledPackages(project, (specifier) =>
    specifier.replace(/^@rulebench(\/policy-core)?/, "@rulebench/policy-core"),
  );

  test("it passes attw", async () => {
    await project.run("tar", ["-czf", "installed.tgz", "-C", "node_modules/@rulebench", "policy-core"]);

    expect(await project.attw("installed.tgz")).toContain("node16 (from CJS)");
  });

  test("it passes publint", async () => {
    const pkgDir = join(project.folder, "node_modules/@rulebench/policy-core");

    expect((await publint({ pkgDir, pack: false, level: "warning" })).messages).toEqual([]);
  });
});
