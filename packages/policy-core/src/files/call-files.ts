import type { ConditionContext } from "../conditions/context.js";
import { type Unknown, unreadable } from "../conditions/result.js";
import { isObject, type JsonObject } from "../format/json-values.js";
import { FILE_ACCESSES } from "../format/keywords.js";
import { lineFiles } from "./line-files.js";
import { patchFiles } from "./patch-files.js";
import { NAMES_FILE, TOOLS, type Tool } from "./tools.js";
import { type CallFiles, hasMark, joinPath, type Touch, withHome, withWildcards } from "./touch.js";

const NOT_TEXT: Unknown = { cause: "wrong_type", detail: "are named by a parameter that is not plain text" };
const OTHER_SHELL = unreadable("cannot be seen, since only Bash is read");

/** Whether a tool's files depend on this param. */
export function namesFiles(toolName: string, param: string): boolean {
  const tool = TOOLS.get(toolName);
  return tool
    ? Object.values(tool).some((each) => Array.isArray(each) && each.includes(param))
    : NAMES_FILE.test(param);
}

const quoted = (word: unknown): string => `'${String(word).replaceAll("'", "'\\''")}'`;

/** `*.{ts,tsx}` is two globs, and so is `*.ts *.tsx`. */
function globsIn(text: string): string[] {
  const [, start, choices, end] = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(text) ?? [];
  const globs = choices?.split(",").map((choice) => start + choice + end) ?? [text, ...text.split(/[\s,]+/)];
  return [...new Set(globs)].filter((glob) => glob !== "" && !glob.startsWith("!"));
}

function toolFiles(tool: Tool, params: JsonObject, readLine: (text: string) => CallFiles): CallFiles {
  const given = (names: readonly string[] = []): unknown[] => names.map((name) => params[name]);
  const texts = (names?: readonly string[]): string[] =>
    given(names)
      .flat()
      .filter((each) => each != null) as string[];
  const all = Object.values(tool).flatMap((each) => (Array.isArray(each) ? texts(each) : []));
  if (all.some((each) => typeof each !== "string" || hasMark(each))) return { touches: [], hidden: NOT_TEXT };

  const lines = given(tool.line).flatMap((line) =>
    line == null ? [] : readLine(Array.isArray(line) ? line.map(quoted).join(" ") : String(line)),
  );
  const globs = texts(tool.globs).flatMap(globsIn).map(withHome).map(withWildcards);
  const { inFolder } = tool;
  const searched = tool.folder ? [".", ...globs] : globs;
  const touches: Touch[] = [
    ...FILE_ACCESSES.flatMap((access) =>
      texts(tool[access]).map((path) => ({ access, path: withHome(path), isDeep: access === "delete" })),
    ),
    ...(inFolder ? searched.map((path) => ({ access: inFolder, path, isDeep: inFolder === "read" })) : []),
    ...texts(tool.patch).flatMap(patchFiles),
    ...lines.flatMap((line) => line.touches),
  ];
  const folders = texts(tool.folder).map(withHome);
  return {
    touches: (folders.length > 0 ? folders : [""]).flatMap((folder) =>
      touches.map((touch) => ({
        ...touch,
        path: touch.path === "." ? folder || "." : joinPath(folder, touch.path),
      })),
    ),
    doesMore: lines.some((line) => line.doesMore),
    hidden: lines.find((line) => line.hidden)?.hidden,
  };
}

function namedFiles(params: JsonObject): CallFiles {
  const values = Object.entries(params).flatMap(([name, value]) => (NAMES_FILE.test(name) ? value : []));
  const paths = values.filter((value) => typeof value === "string");
  return { touches: paths.map((path) => ({ access: "name", path: withHome(path) })), doesMore: true };
}

export type FileReader = (call: Pick<ConditionContext, "tool" | "params" | "cwd">) => CallFiles;

/** Finds the files that a call touches. It remembers the last shell line, which several rules usually ask about. */
export function createFileReader(): FileReader {
  let last: { text: string; files: CallFiles } | undefined;
  function readLine(text: string): CallFiles {
    if (last?.text !== text) last = { text, files: lineFiles(text) };
    return last.files;
  }
  return ({ tool = "", params, cwd = "" }) => {
    const known = TOOLS.get(tool);
    if (known?.isPowerShell === "always" || (known?.isPowerShell && /^[a-z]:/i.test(cwd)))
      return { touches: [], hidden: OTHER_SHELL };
    const given = isObject(params) ? params : {};
    return known ? toolFiles(known, given, readLine) : namedFiles(given);
  };
}
