import { Alert, Button, Progress, Stack, Text } from "@mantine/core";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, unwrap } from "../../api/index.js";
import { useDraft } from "../../tool-rules/draft/use-draft.js";
import { count, Loaded, notifyFailure, Panel, Time } from "../../ui/index.js";
import { deciderNames } from "../examples.js";
import { isUnderWay, REPLAYS_KEY, type Replay, type ReplaySummary, useReplay } from "../queries.js";
import { ReplayReportView } from "./replay-report.js";

export function replayTitle({ is_draft, against, revision }: ReplaySummary): string {
  const saved = `revision ${revision}`;
  return `${is_draft ? "A draft" : `Revision ${revision}`} against ${against === "saved" ? saved : "the recorded decisions"}`;
}

export function ReplayPanel({ id, onDeleted }: { id: string; onDeleted: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const remove = useMutation({
    mutationFn: () => unwrap(api.DELETE("/api/v1/replays/{id}", { params: { path: { id } } })),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: REPLAYS_KEY }).then(onDeleted),
    onError: (error) => notifyFailure("The replay could not be deleted", error),
  });
  return (
    <Loaded query={useReplay(id)}>
      {(replay) => (
        <Panel
          title={replayTitle(replay)}
          description={
            <>
              Started by {replay.author.name}, <Time value={replay.created_at} />
              {replay.filters.since && (
                <>
                  , on calls since <Time value={replay.filters.since} exact />
                </>
              )}
            </>
          }
          actions={
            <Button size="xs" variant="default" loading={remove.isPending} onClick={() => remove.mutate()}>
              {isUnderWay(replay) ? "Stop" : "Delete"}
            </Button>
          }
        >
          <ReplayBody replay={replay} />
        </Panel>
      )}
    </Loaded>
  );
}

function ReplayBody({ replay: { status, report, done, total, is_draft } }: { replay: Replay }): ReactNode {
  const { saved, draft } = useDraft();
  if (report) {
    return (
      <ReplayReportView
        report={report}
        nameOf={deciderNames(draft?.policy, saved.data?.policy)}
        draft={is_draft && draft !== undefined}
      />
    );
  }
  if (status === "failed") {
    return (
      <Alert color="red" p="sm">
        This replay failed, and gives no figures. The worker's log has the cause.
      </Alert>
    );
  }
  return (
    <Stack gap="xs">
      <Progress aria-label="Calls replayed" value={total ? (100 * done) / total : 0} />
      <Text size="sm" c="dimmed" role="status">
        {total === null
          ? "Waiting for a worker…"
          : `${done.toLocaleString("en")} of ${count(total, "call")}.`}{" "}
        You can leave this page.
      </Text>
    </Stack>
  );
}
