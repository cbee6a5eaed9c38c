import { Alert, Button, Group, Stack, Text, UnstyledButton } from "@mantine/core";
import { RotateCw, Square, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { may, useCurrentAgent } from "../../agents/current-agent.js";
import { api, unwrap } from "../../api/index.js";
import { ErrorAlert, Loaded, Page, Panel, Time, useChange, useUrlFilters } from "../../ui/index.js";
import { type Run, useRun } from "../queries.js";
import classes from "../simulations.module.css";
import { VERSION_NAMES } from "../version-switch.js";
import { RunProgress, Status } from "./status.js";
import { Transcript } from "./transcript.js";
import { useQueueRun } from "./use-queue-run.js";

export function RunPage(): ReactNode {
  return <Loaded query={useRun(useParams().run_id)}>{(run) => <RunView key={run.id} run={run} />}</Loaded>;
}

function RunView({ run }: { run: Run }): ReactNode {
  const agent = useCurrentAgent();
  const params = { path: { agent_id: agent.id, run_id: run.id } };
  const stop = useChange(() => unwrap(api.POST("/api/v1/agents/{agent_id}/runs/{run_id}/stop", { params })));
  const again = useQueueRun(() =>
    unwrap(api.POST("/api/v1/agents/{agent_id}/runs/{run_id}/again", { params })),
  );
  // Chosen once, so that the transcript does not change under the reader as results come in.
  const [first] = useState(() => run.scenarios.find(({ status }) => status !== "passed") ?? run.scenarios[0]);
  const [filters, setFilters] = useUrlFilters({ scenario: "" });
  const open = run.scenarios.find(({ id }) => id === filters.scenario) ?? first;

  const action = run.finished_at ? (
    <Button leftSection={<RotateCw size={14} />} loading={again.isPending} onClick={() => again.mutate()}>
      Run again
    </Button>
  ) : (
    <Button
      variant="default"
      leftSection={<Square size={14} />}
      loading={stop.isPending}
      onClick={() => stop.mutate()}
    >
      Stop
    </Button>
  );
  return (
    <Page
      title={`Run ${run.number}`}
      back={{ label: "Runs", to: `/agents/${agent.id}/runs` }}
      badges={<Status status={run.status} />}
      actions={may(agent, "execute") && action}
      description={
        <>
          {VERSION_NAMES[run.version]} version · tool policy revision {run.tool_policy_revision} · queued by{" "}
          {run.started_by.name} <Time value={run.created_at} />
        </>
      }
    >
      <ErrorAlert error={stop.error ?? again.error} />
      {run.failed_sources.length > 0 && (
        <Alert color="yellow" icon={<TriangleAlert />} p="sm">
          The tools of {run.failed_sources.map(({ name }) => name).join(", ")} had failed to load, so some may
          be missing or out of date in this run.
        </Alert>
      )}
      <div className={classes.withList}>
        <Panel flush>
          <Stack px="md" py="sm" role="status">
            <RunProgress counts={run.counts} />
          </Stack>
          <nav aria-label="Scenarios of this run" className={classes.scrolling}>
            {run.scenarios.map(({ id, name, status }) => (
              <UnstyledButton
                key={id}
                className={classes.row}
                w="100%"
                aria-current={id === open?.id}
                onClick={() => setFilters({ scenario: id })}
              >
                <Group justify="space-between" gap={4} align="flex-start" component="span">
                  <Text size="sm" component="span">
                    {name}
                  </Text>
                  <Status status={status} />
                </Group>
              </UnstyledButton>
            ))}
          </nav>
        </Panel>
        {open && <Transcript key={open.id} runId={run.id} id={open.id} />}
      </div>
    </Page>
  );
}
