import { Anchor, Badge, Box, Group, Text } from "@mantine/core";
import type { PolicyDiff } from "@rulebench/policy-core/analysis";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { count } from "../../ui/index.js";
import { CallSummary } from "../call-summary.js";
import {
  Examples,
  type NameOfDecider,
  OpenInSimulator,
  ShortList,
  type SimulatorRules,
} from "../examples.js";
import { REPLAY_LINK } from "../links.js";
import type { Preview } from "../queries.js";
import { undecidedCauses } from "../replay/undecided.js";
import { Section } from "../report-parts.js";

const FIRST_SHOWN = 3;

const UNSETTLED_CAUSES = {
  opaque: "it rests on something that the search cannot see into, such as a pattern or a classifier",
  budget: "the search ran out of its budget",
};

const Note = ({ children }: { children: ReactNode }): ReactNode => (
  <Text size="xs" c="dimmed">
    {children}
  </Text>
);

export function ExampleCalls({
  diff: { result, examples, unsettled },
  nameOf,
  rules,
}: {
  diff: PolicyDiff;
  nameOf: NameOfDecider;
  rules: SimulatorRules;
}): ReactNode {
  if (result === "same") return null;
  return (
    <Section title="Example calls">
      {examples.length > 0 && (
        <Examples examples={examples} nameOf={nameOf} first={FIRST_SHOWN} rules={rules} />
      )}
      {unsettled.slice(0, FIRST_SHOWN).map(({ rule_id, cause }) => (
        <Note key={rule_id}>
          The change to {nameOf(rule_id)} is not fully settled: {UNSETTLED_CAUSES[cause]}.
        </Note>
      ))}
      {unsettled.length > FIRST_SHOWN && (
        <Note>The same goes for {count(unsettled.length - FIRST_SHOWN, "other rule")}.</Note>
      )}
    </Section>
  );
}

export function RecentFlips({
  preview: { replay, has_older_calls },
  nameOf,
  rules,
}: {
  preview: Preview;
  nameOf: NameOfDecider;
  rules: SimulatorRules;
}): ReactNode {
  if (replay.unchanged === replay.total && !has_older_calls) return null;
  return (
    <Section title="From Tool History">
      {replay.flipped > 0 && (
        <Examples examples={replay.examples} nameOf={nameOf} first={FIRST_SHOWN} rules={rules} />
      )}
      <Note>
        {replay.undecided.total > 0 &&
          `${count(replay.undecided.total, "call")} cannot be decided: ${undecidedCauses(replay)}. `}
        {has_older_calls && `Only the latest ${count(replay.total, "call")} were replayed. `}
        {rules && (
          <Anchor component={Link} to={REPLAY_LINK} inherit underline="always">
            Replay all of Tool History
          </Anchor>
        )}
      </Note>
    </Section>
  );
}

export function FailingTests({
  preview: { tests },
  rules,
}: {
  preview: Preview;
  rules: SimulatorRules;
}): ReactNode {
  if (tests.failures.length === 0) return null;
  const newFirst = tests.failures.toSorted((a, b) => Number(a.already_failing) - Number(b.already_failing));
  return (
    <Section title="Tests that would fail">
      <ShortList items={newFirst} first={FIRST_SHOWN}>
        {({ test, message, already_failing }) => (
          <>
            <Box flex="1 1 300px" miw={0}>
              <Group gap={6}>
                <Text size="sm" fw={550}>
                  {test.name}
                </Text>
                {already_failing && (
                  <Badge size="sm" color="gray">
                    Fails already
                  </Badge>
                )}
              </Group>
              <Text size="xs" mb={2}>
                {message}
              </Text>
              <CallSummary call={test.call} />
            </Box>
            <OpenInSimulator simulation={{ ...test.call, memory: test.memory }} rules={rules} />
          </>
        )}
      </ShortList>
    </Section>
  );
}
