import { Button, Group, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { api, unwrap } from "../../api/index.js";
import { ErrorAlert } from "../../ui/index.js";
import { type ChosenRule, ruleFields } from "./chosen-rule.js";
import type { Sample } from "./sample.js";

interface Props {
  rules: readonly ChosenRule[];
  sample: Sample;
  onChange: (changes: Partial<Sample>) => void;
}

export function Suggestions({ rules, sample, onChange }: Props): ReactNode {
  const suggest = useMutation({
    mutationFn: ({ rule, tab, violating }: { rule: ChosenRule; tab: Sample["tab"]; violating: boolean }) =>
      unwrap(
        api.POST("/api/v1/playground/suggest-input", {
          body: { ...ruleFields(rule), input_mode: tab, violating },
        }),
      ),
    // Facts left over from another scenario would contradict the new one.
    onSuccess: ({ sample_input }, { tab }) =>
      onChange(tab === "code" ? { tab, code: sample_input } : { tab, narrative: sample_input, facts: [] }),
  });
  const [rule] = rules;
  const isShowing = suggest.data?.sample_input === (sample.tab === "code" ? sample.code : sample.narrative);

  const button = (label: string, violating: boolean): ReactNode => (
    <Button
      size="xs"
      variant="default"
      leftSection={<Sparkles size={14} />}
      disabled={!rule || (suggest.isPending && suggest.variables.violating !== violating)}
      loading={suggest.isPending && suggest.variables.violating === violating}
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
