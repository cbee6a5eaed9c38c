import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import type { CallOrigin, PolicyDocument } from "@rulebench/policy-core";

export type Folders = Pick<CallOrigin, "project" | "home">;

/** Where file patterns start. The project is never the call's `cwd`, which an agent can move. */
export function foldersFrom({ project, home, policy }: Folders & { readonly policy?: string }): Folders {
  const folder = project || (policy && dirname(policy));
  return { ...(folder && { project: absolute(folder) }), home: absolute(home ?? homedir()) };
}

/** The flags of a command that tries calls, with the folders that a policy with file patterns needs. */
export function withFolders<Options extends Folders & { readonly policy: string; readonly cwd?: string }>(
  options: Options,
  { rules }: PolicyDocument,
): Options {
  if (!rules.some(({ conditions }) => conditions?.some(({ op }) => op === "path_like"))) return options;
  const folders = foldersFrom(options);
  return { ...options, ...folders, cwd: options.cwd ?? folders.project };
}

// A folder of another system is kept as it is, for calls that were made there.
const absolute = (folder: string): string => (/^(?:\/|[a-z]:[\\/])/i.test(folder) ? folder : resolve(folder));
