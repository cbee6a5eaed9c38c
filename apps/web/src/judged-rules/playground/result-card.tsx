import { Anchor, Box, Button, Group, Loader, Paper, Stack, Text } from "@mantine/core";
import type { TestCase } from "@rulebench/rule-eval";
import { ListPlus, RotateCw } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { Link } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { ErrorAlert, notifySuccess } from "../../ui/index.js";
import { RuleBadges, VerdictBadge } from "../badges.js";
import { Findings } from "../findings.js";
import { at } from "../queries.js";
import { TestCaseDialog } from "../test-cases/test-case-dialog.js";
import type { JudgedInput } from "./sample.js";
import { isWaiting, type RuleResult } from "./use-judgements.js";

interface Props {
  outcome: RuleResult;
  input: JudgedInput;
  onRetry: () => void;
}

export function ResultCard({ outcome, input, onRetry }: Props): ReactNode {
  const { rule, judgement, error } = outcome;
  const { statement, modality, severity } = rule;
  const titleId = useId();
  const [saving, setSaving] = useState(false);
  const drafts = useRef(new WeakMap<object, string>());

  async function save(body: TestCase): Promise<void> {
    let id = rule.id ?? drafts.current.get(rule);
    id ??= (await unwrap(api.POST("/api/v1/rules", { body: { statement, modality, severity } }))).id;
    drafts.current.set(rule, id);
    await unwrap(api.POST("/api/v1/rules/{id}/test-cases", { ...at(id), body }));
    notifySuccess(rule.id ? "Test case saved" : "Test case saved, on a new draft under Rules");
  }

  return (
    <Paper component="article" withBorder p="md" aria-labelledby={titleId} aria-busy={isWaiting(outcome)}>
      <Stack gap="sm">
        <Group justify="space-between" align="flex-start" gap="sm">
          <Box flex="1 1 320px" miw={0}>
            <Text id={titleId} size="sm" fw={600} lineClamp={3} mb={6} style={{ overflowWrap: "anywhere" }}>
              {rule.id ? (
                <Anchor component={Link} to={`/rules/${rule.id}`} target="_blank" c="inherit">
                  {statement}
                </Anchor>
              ) : (
                statement
              )}
            </Text>
            <Group gap={4}>
              {judgement && <VerdictBadge verdict={judgement.verdict} />}
              <RuleBadges rule={{ modality, severity }} />
            </Group>
          </Box>
          {judgement && (
            <Button
              size="xs"
              variant="default"
              leftSection={<ListPlus size={14} />}
              onClick={() => setSaving(true)}
            >
              Save as test case
            </Button>
          )}
          {Boolean(error) && (
            <Button size="xs" variant="default" leftSection={<RotateCw size={14} />} onClick={onRetry}>
              Retry
            </Button>
          )}
          {isWaiting(outcome) && (
            <Group gap={6}>
              <Loader size={14} color="gray" />
              <Text size="sm" c="dimmed">
                Judging…
              </Text>
            </Group>
          )}
        </Group>
        {judgement && <Findings of={judgement} />}
        <ErrorAlert title="No verdict" error={error} />
      </Stack>
      {saving && judgement && (
        <TestCaseDialog
          title="Save as test case"
          keptAs={`playground.${rule.id ?? "manual"}`}
          note={
            rule.id
              ? undefined
              : "A test case belongs to a stored rule, so this rule is saved too, as a draft."
          }
          initial={{ ...input, expected_verdict: judgement.verdict }}
          save={save}
          onClose={() => setSaving(false)}
        />
      )}
    </Paper>
  );
}
