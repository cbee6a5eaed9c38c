import { execFile } from "node:child_process";
import {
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
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const FILE_NAME = /^(?:#|\/\/) ([\w.-]+\.\w+)\n/;

/** An empty project in which this checkout's build stands for the installed packages. */
export function builtProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rulebench-reader-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules/@rulebench"), join(folder, "node_modules/@rulebench"));
  const script = `#!/bin/sh\nexec node "${ROOT}apps/cli/dist/main.js" "$@"\n`;
  writeFileSync(join(folder, "node_modules/.bin/rulebench"), script, { mode: 0o755 });
  return folder;
}

/**
 * Does what a page tells its reader to do, in order, in a project's `folder`.
 * A block whose first line is a comment with a file's name is saved under that name, after `edit`.
 * Each `$ ` line of a console block is run, and must print what follows it. An id in the page stands for the last one printed.
 * Other blocks, which install and start things, are left to the caller. Gives the number of commands that were run.
 */
export async function follow(page, { folder = builtProject(), env = {}, edit = (text) => text } = {}) {
  const PATH = [join(folder, "node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(
    delimiter,
  );
  const options = { cwd: folder, env: { PATH, HOME: folder, ...env } };
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  let lastId = "";
  let commands = 0;
  for (const [, language, text] of blocks) {
    const name = FILE_NAME.exec(text)?.[1];
    if (name) writeFileSync(join(folder, name), edit(text));
    if (language !== "console") continue;
    for (const step of text.split(/^\$ /m).slice(1)) {
      const [, command, shown] = /^(.*?[^\\])\n(.*)/s.exec(step);
      const script = `exec 2>&1\n${edit(command).replace(ID, lastId)}`;
      const { stdout } = await promisify(execFile)("sh", ["-c", script], options).catch((failed) => failed);
      expect(stdout.replace(ID, "ID"), command).toBe(edit(shown).replace(ID, "ID"));
      lastId = stdout.match(ID)?.at(-1) ?? lastId;
      commands++;
    }
  }
  return commands;
}
