import { Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { count, ResultOf, StatusBadge } from "../../ui/index.js";
import { VerdictBadge } from "../badges.js";
import { type ChosenRule, wordingOf } from "./chosen-rule.js";
import { ResultCard } from "./result-card.js";
import type { JudgedInput } from "./sample.js";
import { isWaiting, type Round, type RuleResult } from "./use-judgements.js";

const IN_SUMMARY = ["ALLOW", "DENY", "NEEDS_CONFIRMATION"] as const;

function Summary({ outcomes }: { outcomes: readonly RuleResult[] }): ReactNode {
  const waiting = outcomes.filter(isWaiting).length;
  const failed = outcomes.filter(({ error }) => error).length;
  return (
    <Group role="status" aria-label="Summary" gap={6}>
      {IN_SUMMARY.map((verdict) => (
        <VerdictBadge
          key={verdict}
          verdict={verdict}
          count={outcomes.filter(({ judgement }) => judgement?.verdict === verdict).length}
        />
      ))}
      {failed > 0 && <StatusBadge tone="bad">{failed} with no verdict</StatusBadge>}
      {waiting > 0 && (
        <Text size="sm" c="dimmed">
          Waiting for {count(waiting, "rule")}
        </Text>
      )}
    </Group>
  );
}

interface Props {
  round: Round;
  /** What is on screen now. */
  rules: readonly ChosenRule[];
  input: JudgedInput | undefined;
  onRetry: (index: number) => void;
}

export function Results({ round, rules, input, onRetry }: Props): ReactNode {
  const { outcomes } = round;
  return (
    <Stack component="section" aria-label="Results" gap="sm">
      <ResultOf
        input={[rules.map(wordingOf), input]}
        madeFrom={[outcomes.map(({ rule }) => wordingOf(rule)), round.input]}
        whenChanged="The rules or the test input have changed. Evaluate again."
      >
        <Group gap="md">
          <Title order={2}>Results</Title>
          {outcomes.length > 1 && <Summary outcomes={outcomes} />}
        </Group>
        {outcomes.map((outcome, index) => (
          <ResultCard
            key={outcome.rule.id ?? "manual"}
            outcome={outcome}
            input={round.input}
            onRetry={() => onRetry(index)}
          />
        ))}
      </ResultOf>
    </Stack>
  );
}
