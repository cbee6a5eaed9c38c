import { Anchor, Button, Group, Select, Stack, Text } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { PermissionsPage } from "../../permissions/permissions-page.js";
import { useDraft } from "../../tool-rules/draft/use-draft.js";
import {
  DataTable,
  Empty,
  ErrorAlert,
  Loaded,
  Panel,
  StatusBadge,
  Time,
  useAction,
  useUrlFilters,
} from "../../ui/index.js";
import { REPLAYS_KEY, type ReplaySummary, useReplays } from "../queries.js";
import { ReplayPanel, replayTitle } from "./replay-panel.js";

const DAY_MS = 24 * 60 * 60 * 1000;

const PERIODS = [
  { value: "all", label: "All of Tool History" },
  { value: "1", label: "The last 24 hours" },
  { value: "7", label: "The last 7 days" },
  { value: "30", label: "The last 30 days" },
];

const STATUSES = {
  queued: { tone: "neutral", children: "Queued" },
  running: { tone: "info", children: "Running" },
  done: { tone: "good", children: "Done" },
  failed: { tone: "bad", children: "Failed" },
} as const;

export function ReplayPage(): ReactNode {
  const [filters, setFilters] = useUrlFilters({ replay: "" });
  const replays = useReplays();
  return (
    <PermissionsPage>
      <StartForm onStarted={(replay) => setFilters({ replay })} />
      <Loaded query={replays}>
        {(items) => {
          const id = filters.replay || items[0]?.id;
          if (!id) {
            return (
              <Panel>
                <Empty icon={History} title="No replay yet">
                  A replay decides the calls in Tool History again, and counts those whose effect would
                  change. It runs no tool and no classifier.
                </Empty>
              </Panel>
            );
          }
          const others = items.filter((replay) => replay.id !== id);
          return (
            <>
              <ReplayPanel key={id} id={id} onDeleted={() => setFilters({ replay: null })} />
              {others.length > 0 && <OtherReplays replays={others} />}
            </>
          );
        }}
      </Loaded>
    </PermissionsPage>
  );
}

function StartForm({ onStarted }: { onStarted: (id: string) => void }): ReactNode {
  const { draft } = useDraft();
  const [chosen, setChosen] = useState("draft");
  const [period, setPeriod] = useState("all");
  const compared = draft ? chosen : "saved";
  const queryClient = useQueryClient();
  const start = useAction({
    mutationFn() {
      const since =
        period === "all" ? undefined : new Date(Date.now() - Number(period) * DAY_MS).toISOString();
      return unwrap(
        api.POST("/api/v1/replays", {
          body: { policy: compared === "draft" ? draft?.policy : undefined, filters: { since } },
        }),
      );
    },
    onSuccess: ({ id }) => queryClient.invalidateQueries({ queryKey: REPLAYS_KEY }).then(() => onStarted(id)),
  });
  const comparisons = [
    { value: "draft", label: "My unsaved draft with the saved rules", disabled: !draft },
    { value: "saved", label: "The saved rules with the recorded decisions" },
  ];

  return (
    <Stack gap="xs">
      <Group gap="xs" align="flex-end">
        <Select
          label="Compare"
          w={350}
          allowDeselect={false}
          data={comparisons}
          value={compared}
          onChange={(value) => setChosen(value ?? chosen)}
        />
        <Select
          label="On"
          w={200}
          allowDeselect={false}
          data={PERIODS}
          value={period}
          onChange={(value) => setPeriod(value ?? period)}
        />
        <Button loading={start.isPending} onClick={() => start.mutate()}>
          Start replay
        </Button>
      </Group>
      {!draft && (
        <Text size="xs" c="dimmed">
          To try a change first, make it under Tool rules and come back without saving.
        </Text>
      )}
      <ErrorAlert error={start.error} />
    </Stack>
  );
}

function OtherReplays({ replays }: { replays: readonly ReplaySummary[] }): ReactNode {
  return (
    <Panel flush title="Other replays" description="Each is kept for a day.">
      <DataTable
        rows={replays}
        rowKey={({ id }) => id}
        columns={[
          {
            heading: "Replay",
            cell: (replay) => (
              <Anchor component={Link} to={`?replay=${replay.id}`} size="sm">
                {replayTitle(replay)}
              </Anchor>
            ),
          },
          { heading: "Status", cell: ({ status }) => <StatusBadge {...STATUSES[status]} /> },
          { heading: "Calls", cell: ({ done }) => done.toLocaleString("en") },
          { heading: "By", cell: ({ author }) => author.name },
          { heading: "Started", cell: ({ created_at }) => <Time value={created_at} /> },
        ]}
      />
    </Panel>
  );
}
