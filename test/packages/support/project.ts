import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { describe } from "vitest";
import { ROOT } from "../../../scripts/published-packages.mjs";

/** Only ends a hung install, or a hung type check of all that was installed. */
export const INSTALL_TIMEOUT_MS = 30 * 60_000;

/** A suite that installs from the npm registry. It runs when CI is set, and otherwise says that it is skipped. */
export function describeInstall(name, suite) {
  if (process.env.CI) return describe(name, suite);
  console.warn(`Skipping "${name}": it is slow and needs the npm registry. Set CI=true to run it.`);
  return describe(name, (test) => test.skip("needs CI=true", () => {}));
}

/** Nothing of the checkout may be found by accident. */
const env = {
  ...process.env,
  NODE_PATH: "",
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

/** An empty project outside the checkout. `run` gives what a program printed, and fails with that if the program does. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), "rulebench-project-"));
  const project = {
    folder,
    write: (file, text, options) => writeFileSync(join(folder, file), text, options),
    remove: () => rmSync(folder, { recursive: true, force: true }),
    attw: (tarball) => project.run(join(ROOT, "node_modules/.bin/attw"), [tarball, "--profile", "node16"]),
    async run(program, args, input = "") {
      const running = promisify(execFile)(program, args, { cwd: folder, env });
      running.child.stdin.on("error", () => {}).end(input);
      const { stdout } = await running.catch((error) => {
        throw new Error(`${error.message}\n${error.stdout}`);
      });
      return stdout.trim();
    },
  };
  project.write("package.json", '{ "private": true }');
  return project;
}
