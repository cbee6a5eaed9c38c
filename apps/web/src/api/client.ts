import { createClient } from "@rulebench/client";

const STORAGE_KEY = "rulebench.workspace";

let workspaceId: string | undefined;

/** The typed REST client: `await unwrap(api.GET("/api/v1/members"))`. */
export const api = createClient({ url: location.origin });

api.use({
  onRequest({ request }) {
    if (workspaceId) request.headers.set("x-rulebench-workspace", workspaceId);
  },
});

/**
 * The workspace that this tab works in: the one that its address names, else the one it had before a reload,
 * else the first on offer. It never changes while the page lives, so what was loaded from one workspace cannot
 * be saved into another.
 */
export function pinWorkspace(signedInTo: readonly string[]): string | undefined {
  const linked = new URLSearchParams(location.search).get("workspace");
  const wanted = linked ? [linked] : [sessionStorage.getItem(STORAGE_KEY) ?? "", ...signedInTo];
  workspaceId ??= wanted.find((id) => signedInTo.includes(id));
  if (workspaceId) sessionStorage.setItem(STORAGE_KEY, workspaceId);
  return workspaceId;
}

/** Loads the app afresh, in the workspace that was last chosen or signed in to. */
export function restartApp(address?: string): void {
  sessionStorage.removeItem(STORAGE_KEY);
  if (address === undefined) location.reload();
  else location.replace(address);
}
