// Gemini CLI mends a model's paths after the hook has seen them, so a rule must also be tried on the mended ones.

import { existsSync, readdirSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { JsonObject } from "@rulebench/policy-core";
import { attempt } from "../../deciding/real-path.js";
import { InputError } from "../../exit.js";

/** It searches 50 folders that git does not ignore. Two searches cover those without reading git's rules. */
const SEARCHES = [
  { folders: 50, skips: [] },
  { folders: 2000, skips: [".git", "node_modules"] },
];

const decoded = (path: string): string =>
  attempt(() => decodeURIComponent(path.startsWith("file://") ? fileURLToPath(path) : path)) ?? path;

/** A leading `@` goes, unless a file or folder really has it in its name. */
function withoutMention(path: string, cwd: string): string {
  const [first = ""] = path.split(/[\\/]/);
  if (!first.startsWith("@") || existsSync(resolve(cwd, first === "@" ? path : first))) return path;
  return path.replace(/^@[\\/]*/, "") || path;
}

function opened(written: string, cwd: string): string {
  const path = decoded(withoutMention(written.replaceAll("\0", ""), cwd));
  // How many times it decodes depends on the tool.
  if (decoded(path) !== path) throw new InputError(`The path ${written} is encoded twice. Write it plainly.`);
  return path;
}

/** Given a relative path that leads nowhere, `replace` edits the one file whose path ends with it. */
function foundByName(path: string, cwd: string): string {
  if (isAbsolute(path) || existsSync(resolve(cwd, path))) return path;
  const ending = path.replaceAll("\\", "/");
  const name = ending.split("/").at(-1);
  const found = new Set<string>();
  for (const { folders, skips } of SEARCHES) {
    const queue = [cwd];
    for (const folder of queue) {
      for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
        if (entry.isDirectory()) {
          if (queue.length < folders && !skips.some((skip) => skip === entry.name))
            queue.push(join(folder, entry.name));
        } else if (entry.name === name && join(folder, name).replaceAll("\\", "/").endsWith(ending)) {
          found.add(join(folder, name));
        }
      }
    }
  }
  if (found.size > 1)
    throw new InputError(`${path} could be any of ${found.size} files. Give its whole path.`);
  return [...found][0] ?? path;
}

/** The params that Gemini CLI will open as another path than they say. */
export function asGeminiOpens(call: {
  tool: string;
  params: JsonObject;
  cwd?: string;
}): JsonObject | undefined {
  const { tool, params, cwd = process.cwd() } = call;
  const searches = tool === "replace" && params.old_string !== "";
  const changed = Object.entries(params).flatMap(([name, value]) => {
    if (typeof value !== "string" || !name.endsWith("path")) return [];
    const path = searches ? foundByName(opened(value, cwd), cwd) : opened(value, cwd);
    return path === value ? [] : [[name, path]];
  });
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}
