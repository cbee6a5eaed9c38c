import { Alert, Button, Progress, Stack, Text } from "@mantine/core";
import type { PolicyDocument } from "@rulebench/policy-core";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { changesBetween } from "../../tool-rules/draft/changes.js";
import { useDraft } from "../../tool-rules/draft/use-draft.js";
import { count, Loaded, Panel, RemovalDialog, ResultOf, Time } from "../../ui/index.js";
import { deciderNames } from "../examples.js";
import { isUnderWay, REPLAYS_KEY, type Replay, type ReplaySummary, useReplay } from "../queries.js";
import { ReplayReportView } from "./replay-report.js";

export function replayTitle({ is_draft, against, revision }: ReplaySummary): string {
  const saved = `revision ${revision}`;
  return `${is_draft ? "A draft" : `Revision ${revision}`} against ${against === "saved" ? saved : "the recorded decisions"}`;
}

export function ReplayPanel({ id, onDeleted }: { id: string; onDeleted: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const [isAsking, setIsAsking] = useState(false);
  async function remove(): Promise<void> {
    await unwrap(api.DELETE("/api/v1/replays/{id}", { params: { path: { id } } }));
    await queryClient.invalidateQueries({ queryKey: REPLAYS_KEY });
    onDeleted();
  }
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
            <Button size="xs" variant="default" onClick={() => setIsAsking(true)}>
              {isUnderWay(replay) ? "Stop" : "Delete"}
            </Button>
          }
        >
          <ReplayBody replay={replay} />
          {isAsking && (
            <RemovalDialog
              title="Delete this replay?"
              confirmLabel={isUnderWay(replay) ? "Stop and delete" : "Delete"}
              remove={remove}
              onClose={() => setIsAsking(false)}
            >
              Its report goes. Tool History and the rules stay as they are.
            </RemovalDialog>
          )}
        </Panel>
      )}
    </Loaded>
  );
}

function ReplayBody({ replay }: { replay: Replay }): ReactNode {
  const { status, report, policy, done, total } = replay;
  const { saved, draft } = useDraft();
  if (report) {
    if (!saved.data) return <Loaded query={saved}>{() => null}</Loaded>;
    const isReplayed = (other: PolicyDocument | undefined): boolean =>
      !!policy && !!other && changesBetween(policy, other).length === 0;
    const rules = isReplayed(saved.data.policy) ? "saved" : isReplayed(draft?.policy) ? "draft" : undefined;
    const comparedWith = (revision: number) =>
      replay.against === "saved" && rules !== "saved" ? revision : null;
    return (
      <ResultOf
        input={{ isAtHand: rules !== undefined, comparedWith: comparedWith(saved.data.revision) }}
        madeFrom={{ isAtHand: true, comparedWith: comparedWith(replay.revision) }}
        whenChanged="The rules have changed since this replay. Start another to see what they do now."
      >
        <ReplayReportView report={report} nameOf={deciderNames(policy, saved.data.policy)} rules={rules} />
      </ResultOf>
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
