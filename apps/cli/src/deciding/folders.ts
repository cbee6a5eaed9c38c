import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import type { CallOrigin } from "@rulebench/policy-core";

export type Folders = Pick<CallOrigin, "project" | "home">;

/** Where file patterns start. The project is never the call's `cwd`, which an agent can move. */
export function foldersFrom({ project, home, policy }: Folders & { readonly policy?: string }): Folders {
  const folder = project || (policy && dirname(policy));
  return { ...(folder && { project: absolute(folder) }), home: absolute(home ?? homedir()) };
}

// A folder of another system is kept as it is, for calls that were made there.
const absolute = (folder: string): string => (/^(?:\/|[a-z]:[\\/])/i.test(folder) ? folder : resolve(folder));
