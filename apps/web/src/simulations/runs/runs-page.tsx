import { Anchor, Button, Group, Menu, Text } from "@mantine/core";
import { Play, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { may, useCurrentAgent } from "../../agents/current-agent.js";
import { api, unwrap } from "../../api/index.js";
import {
  count,
  DataTable,
  Empty,
  Loaded,
  Page,
  Panel,
  RemovalDialog,
  RowMenu,
  Time,
  useUrlFilters,
} from "../../ui/index.js";
import { type Runs, useRuns } from "../queries.js";
import { VERSION_NAMES } from "../version-switch.js";
import { RunProgress, Status } from "./status.js";

type Row = Runs["items"][number];

function scopeOf({ scenario_ids, category }: Row): string {
  if (scenario_ids) return count(scenario_ids.length, "scenario");
  return category === undefined ? "All scenarios" : `Category ${category}`;
}

export function RunsPage(): ReactNode {
  const agent = useCurrentAgent();
  const [{ before }, setFilters] = useUrlFilters({ before: "" });
  const runs = useRuns(Number(before) || undefined);
  const older = runs.data?.next_before;
  const [doomed, setDoomed] = useState<Row>();

  const table = (rows: Row[]): ReactNode => (
    <DataTable
      rows={rows}
      rowKey={({ id }) => id}
      columns={[
        {
          heading: "Run",
          cell: (run) => (
            <>
              <Anchor component={Link} to={run.id} size="sm" fw={550}>
                Run {run.number}
              </Anchor>
              <Text size="xs" c="dimmed">
                {scopeOf(run)} · {VERSION_NAMES[run.version]}
              </Text>
            </>
          ),
        },
        { heading: "Status", cell: ({ status }) => <Status status={status} /> },
        { heading: "Scenarios", cell: ({ counts }) => <RunProgress counts={counts} /> },
        { heading: "Started by", cell: ({ started_by }) => started_by.name },
        { heading: "Queued", cell: ({ created_at }) => <Time value={created_at} /> },
      ]}
      actions={(run) =>
        may(agent, "edit") && (
          <RowMenu name={`run ${run.number}`}>
            <Menu.Item
              color="red"
              leftSection={<Trash2 size={14} />}
              disabled={!run.finished_at}
              onClick={() => setDoomed(run)}
            >
              Delete
            </Menu.Item>
          </RowMenu>
        )
      }
    />
  );
  const toScenarios = (
    <Button component={Link} to={`/agents/${agent.id}/scenarios`} variant="default">
      Choose scenarios to run
    </Button>
  );

  return (
    <Page
      title="Runs"
      description="Each run works from a copy of the agent, its tool policy, the scenarios and the mocks, taken when it was queued."
    >
      <Panel flush>
        <Loaded query={runs}>
          {({ items }) =>
            items.length > 0 ? table(items) : <Empty icon={Play} title="No runs yet" action={toScenarios} />
          }
        </Loaded>
      </Panel>
      {(before || older) && (
        <Group justify="flex-end" gap="xs">
          <Button variant="default" disabled={!before} onClick={() => setFilters({ before: null })}>
            Newest
          </Button>
          <Button variant="default" disabled={!older} onClick={() => setFilters({ before: String(older) })}>
            Older
          </Button>
        </Group>
      )}
      {doomed && (
        <RemovalDialog
          title={`Delete run ${doomed.number}?`}
          confirmLabel="Delete"
          onClose={() => setDoomed(undefined)}
          remove={() =>
            unwrap(
              api.DELETE("/api/v1/agents/{agent_id}/runs/{run_id}", {
                params: { path: { agent_id: agent.id, run_id: doomed.id } },
              }),
            )
          }
        >
          Its transcripts go with it.
        </RemovalDialog>
      )}
    </Page>
  );
}
