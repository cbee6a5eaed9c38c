import type { Touch } from "./touch.js";

const HEADER = /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm;

/** The files that a patch in Codex's format changes. */
export function patchFiles(patch: string): Touch[] {
  const headers = Array.from(patch.matchAll(HEADER), ([, kind, path = ""]) => ({ kind, path: path.trim() }));
  return headers.flatMap(({ kind, path }, index): Touch[] => {
    if (headers[index + 1]?.kind !== "Move to")
      return [{ access: kind === "Delete File" ? "delete" : "write", path }];
    return [
      { access: "read", path },
      { access: "delete", path },
    ];
  });
}
