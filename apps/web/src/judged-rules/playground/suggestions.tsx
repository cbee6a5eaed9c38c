import { Button, Group, Stack, Text } from "@mantine/core";
import { Sparkles, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { api, unwrap } from "../../api/index.js";
import { ErrorAlert, sameValue, useAction } from "../../ui/index.js";
import { type ChosenRule, ruleFields } from "./chosen-rule.js";
import { type Sample, withSuggestion, withTypedWorkBack } from "./sample.js";

interface Props {
  rules: readonly ChosenRule[];
  sample: Sample;
  onChange: (change: (sample: Sample) => Sample) => void;
}

export function Suggestions({ rules, sample, onChange }: Props): ReactNode {
  const suggest = useAction({
    mutationFn: ({ rule, tab, violating }: { rule: ChosenRule; tab: Sample["tab"]; violating: boolean }) =>
      unwrap(
        api.POST("/api/v1/playground/suggest-input", {
          body: { ...ruleFields(rule), input_mode: tab, violating },
        }),
      ),
    onSuccess: ({ sample_input }, { tab }) => onChange((now) => withSuggestion(now, tab, sample_input)),
  });
  const [rule] = rules;
  // The description is of one sample and one rule.
  const isShowing =
    suggest.data?.sample_input === (sample.tab === "code" ? sample.code : sample.narrative) &&
    sameValue(suggest.variables?.rule, rule);

  const button = (label: string, violating: boolean): ReactNode => (
    <Button
      size="xs"
      variant="default"
      leftSection={<Sparkles size={14} />}
      disabled={!rule || (suggest.isPending && suggest.variables?.violating !== violating)}
      loading={suggest.isPending && suggest.variables?.violating === violating}
      onClick={() => rule && suggest.mutate({ rule, tab: sample.tab, violating })}
    >
      {label}
    </Button>
  );

  return (
    <Stack gap="xs">
      <Group gap="xs">
        <Text size="sm" fw={550}>
          Suggest by LLM
        </Text>
        {button("Violating Input", true)}
        {button("Compliant Input", false)}
        {sample.replaced?.[sample.tab] && (
          <Button
            size="xs"
            variant="subtle"
            leftSection={<Undo2 size={14} />}
            onClick={() => onChange(withTypedWorkBack)}
          >
            Put back what I typed
          </Button>
        )}
      </Group>
      {rules.length > 1 && (
        <Text size="xs" c="dimmed" truncate>
          For the rule picked first: {rule?.statement}
        </Text>
      )}
      <Text size="sm" c="dimmed" role="status" hidden={!isShowing}>
        {isShowing && suggest.data?.description}
      </Text>
      <ErrorAlert title="Nothing was suggested" error={suggest.error} />
    </Stack>
  );
}
