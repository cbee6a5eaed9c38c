import { restartApp } from "../api/client.js";
import { api, unwrap } from "../api/index.js";
import { notifyFailure, useAction } from "../ui/index.js";

export function useSwitchWorkspace(): (workspaceId: string) => void {
  return useAction({
    mutationFn: (workspace_id: string) =>
      unwrap(api.PUT("/api/v1/session/workspace", { body: { workspace_id } })),
    onSuccess: () => restartApp("/"),
    onError: (error) => notifyFailure("The workspace could not be opened", error),
  }).mutate;
}
