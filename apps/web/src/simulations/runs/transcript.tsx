import { Alert, Group, List, Stack, Text, Title } from "@mantine/core";
import type { StepResult } from "@rulebench/scenarios";
import { Bot, CircleAlert, CircleHelp, type LucideIcon, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useMembers } from "../../api/index.js";
import { count, Loaded, Loading, Panel, Wrappable } from "../../ui/index.js";
import { type ScenarioRun, useScenarioRun } from "../queries.js";
import classes from "../simulations.module.css";
import { CallCard, nameMock } from "./call-card.js";
import { Status } from "./status.js";

/** A transcript only ever grows at its end, so a position is a stable key. */
const numbered = <Item,>(items: readonly Item[]): [number, Item][] => [...items.entries()];

function Said({ who, icon: Icon, text }: { who: string; icon: LucideIcon; text: string }): ReactNode {
  return (
    <div className={classes.said}>
      <Icon />
      <div>
        <Text size="xs" c="dimmed" fw={550}>
          {who}
        </Text>
        <Text size="sm" fs={text ? undefined : "italic"}>
          <Wrappable>{text || "The reply was empty."}</Wrappable>
        </Text>
      </div>
    </div>
  );
}

interface FindingProps {
  status: Parameters<typeof Status>[0]["status"];
  title: string;
  reason: string;
  excerpt?: string;
}

function Finding({ status, title, reason, excerpt }: FindingProps): ReactNode {
  return (
    <li className={`${classes.row} ${classes.finding}`}>
      <Status status={status} />
      <div>
        <Text size="sm">
          <Wrappable>{title}</Wrappable>
        </Text>
        {excerpt && <blockquote className={classes.excerpt}>{excerpt}</blockquote>}
        <Text size="xs" c="dimmed">
          <Wrappable>{reason}</Wrappable>
        </Text>
      </div>
    </li>
  );
}

function StepPanel({ step, index }: { step: StepResult; index: number }): ReactNode {
  return (
    <Panel title={`Step ${index + 1}`} flush>
      <Stack gap="sm" p="md">
        <Said who="User" icon={UserRound} text={step.message} />
        {numbered(step.calls).map(([at, call]) => (
          <CallCard key={at} call={call} />
        ))}
        {step.reply !== undefined && <Said who="Agent" icon={Bot} text={step.reply} />}
      </Stack>
      <ul className={classes.rows}>
        {numbered(step.checks).map(([at, { passed, check, reason }]) => (
          <Finding key={at} status={passed ? "passed" : "failed"} title={check} reason={reason} />
        ))}
        {numbered(step.criteria).map(([at, { criterion, ...finding }]) => (
          <Finding key={at} title={criterion} {...finding} />
        ))}
      </ul>
    </Panel>
  );
}

function Result({ result }: { result: ScenarioRun }): ReactNode {
  const { steps, unknown_mocks, unused_mocks, finished_at, run_as } = result;
  const member = useMembers().data?.find(({ id }) => id === run_as);
  const unplayed = result.step_count - steps.length;
  return (
    <Stack miw={0}>
      <Group gap="xs">
        <Title order={2} size="h3" style={{ overflowWrap: "anywhere" }}>
          {result.name}
        </Title>
        <Status status={result.status} />
        {run_as && (
          <Text size="sm" c="dimmed">
            Run as {member?.name ?? run_as}
          </Text>
        )}
      </Group>
      {result.error && (
        <Alert
          color="red"
          icon={<CircleAlert />}
          p="sm"
          title="The scenario broke off"
          style={{ overflowWrap: "anywhere" }}
        >
          {result.error}
        </Alert>
      )}
      {unknown_mocks.length > 0 && (
        <Alert
          color="yellow"
          icon={<CircleHelp />}
          p="sm"
          title="A mock gave way because its conditions could not be judged"
        >
          <List size="sm">
            {numbered(unknown_mocks).map(([at, mock]) => (
              <List.Item key={at}>
                Step {mock.step + 1}, {mock.tool}, {nameMock(mock)}: {mock.why}
              </List.Item>
            ))}
          </List>
        </Alert>
      )}
      {numbered(steps).map(([index, step]) => (
        <StepPanel key={index} step={step} index={index} />
      ))}
      {!finished_at && (
        <Loading label={result.status === "queued" ? "Waiting for a worker…" : "The agent is at work…"} />
      )}
      {finished_at && unplayed > 0 && (
        <Text size="sm" c="dimmed">
          {count(unplayed, "step")} did not run.
        </Text>
      )}
      {finished_at && unused_mocks.length > 0 && (
        <Panel title="Mocks that were never used">
          <List size="sm">
            {unused_mocks.map((mock) => (
              <List.Item key={nameMock(mock)}>
                {mock.tool}, {nameMock(mock)}
              </List.Item>
            ))}
          </List>
        </Panel>
      )}
    </Stack>
  );
}

export function Transcript({ runId, id }: { runId: string; id: string }): ReactNode {
  return <Loaded query={useScenarioRun(runId, id)}>{(result) => <Result result={result} />}</Loaded>;
}
