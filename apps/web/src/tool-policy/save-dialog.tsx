import { Alert, Checkbox, Paper, Stack } from "@mantine/core";
import { type Edits, listChanges, type ToolPolicy } from "@rulebench/tool-policy";
import { useQueryClient } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useCurrentAgent } from "../agents/current-agent.js";
import { agentPath } from "../agents/queries.js";
import { api, unwrap } from "../api/index.js";
import {
  ConfirmDialog,
  count,
  ErrorAlert,
  errorMessage,
  errorStatus,
  fieldProblems,
  notifySuccess,
  useAction,
} from "../ui/index.js";
import { ChangeLines } from "./change-lines.js";
import { type LoadedPolicy, policyKey } from "./queries.js";

export const RELOAD_FAILED = "Failed to reload the tool policy.";

export interface SaveDialogProps {
  loaded: LoadedPolicy;
  policy: ToolPolicy;
  edits: Edits;
  /** `onLoaded` runs just before the page starts afresh. */
  reload: (onLoaded?: () => void) => Promise<unknown>;
  discard: () => void;
  onClose: () => void;
}

export function SaveDialog({ loaded, policy, edits, reload, discard, onClose }: SaveDialogProps): ReactNode {
  const agent = useCurrentAgent();
  const queries = useQueryClient();
  const { changes, notices } = useMemo(() => listChanges(policy, edits), [policy, edits]);
  const save = useAction({
    mutationFn: () => {
      const body = { revision: loaded.revision, edits: [...edits] };
      return unwrap(api.PUT("/api/v1/agents/{agent_id}/tool-policy", { ...agentPath(agent.id), body }));
    },
    onSuccess: (saved) => {
      notifySuccess("Tool policy saved. This agent's next simulation run will use the new settings.");
      discard();
      queries.setQueryData(policyKey(agent.id), { ...loaded, ...saved });
    },
  });

  if (save.error && errorStatus(save.error) === 409) {
    return <ConflictDialog conflict={save.error} reload={reload} discard={discard} onClose={onClose} />;
  }
  return (
    <ConfirmDialog
      title={`Save ${count(changes.length, "change")} to the tool policy?`}
      confirmLabel="Save policy"
      size="lg"
      loading={save.isPending}
      onConfirm={save.mutate}
      onClose={onClose}
    >
      <Stack gap="sm">
        <span>
          From the next run on, all scenarios of {agent.name} follow these settings wherever no mock answers a
          call. Runs that are already queued keep the old ones.
        </span>
        <Paper withBorder px="sm" py={4} mah={260} tabIndex={0} style={{ overflowY: "auto" }}>
          <ChangeLines changes={changes} />
        </Paper>
        {notices.length > 0 && (
          <Alert color="yellow" icon={<TriangleAlert />} p="sm" role="note">
            {notices.join(" ")}
          </Alert>
        )}
        <ErrorAlert title="Failed to save the tool policy." error={withoutPaths(save.error)} />
      </Stack>
    </ConfirmDialog>
  );
}

/** Each reason names its tool, and a place in the request would mean nothing to someone at the page. */
function withoutPaths(error: Error | null): Error | null {
  const [first, ...others] = fieldProblems(error);
  if (!first) return error;
  return new Error(others.length > 0 ? `${first.message} (and ${others.length} more)` : first.message);
}

function ConflictDialog(
  props: Pick<SaveDialogProps, "reload" | "discard" | "onClose"> & { conflict: Error },
): ReactNode {
  const { conflict } = props;
  const [keepMine, setKeepMine] = useState(false);
  const reload = useAction({ mutationFn: () => props.reload(keepMine ? undefined : props.discard) });
  const savedByAnother = "code" in conflict && conflict.code === "stale_revision";
  return (
    <ConfirmDialog
      title={`${savedByAnother ? "The policy" : "A tool"} changed since you opened it. Reload it?`}
      confirmLabel="Reload"
      size="lg"
      loading={reload.isPending}
      onConfirm={reload.mutate}
      onClose={props.onClose}
    >
      <Stack gap="sm">
        {savedByAnother
          ? "Someone else saved first, so your changes were not saved."
          : errorMessage(conflict)}{" "}
        Reloading shows the current version and{" "}
        {keepMine ? "lays your changes over it, still unsaved" : "drops your unsaved changes"}.
        <Checkbox
          label="Keep my changes"
          checked={keepMine}
          onChange={(event) => setKeepMine(event.currentTarget.checked)}
        />
        <ErrorAlert title={RELOAD_FAILED} error={reload.error} />
      </Stack>
    </ConfirmDialog>
  );
}
