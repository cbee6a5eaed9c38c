import { Group, Input, NumberInput, Stack, TextInput } from "@mantine/core";
import type { Problem, ToolRule } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { EffectChoice } from "../effect-choice.js";
import { ScopeFields } from "./scope-fields.js";

interface RuleFieldsProps {
  rule: ToolRule;
  /** Used while the id is blank. */
  suggestedId: string;
  position: number | string;
  /** With paths from the rule, such as `conditions[0].value`. */
  problems: readonly Problem[];
  markBlanks: boolean;
  onChange: (changes: Partial<ToolRule>) => void;
  onMove: (position: number | string) => void;
}

export function RuleFields({
  rule,
  suggestedId,
  position,
  problems,
  markBlanks,
  onChange,
  onMove,
}: RuleFieldsProps): ReactNode {
  const text = (key: "id" | "name" | "reason"): TextInput.Props => ({
    value: rule[key] ?? "",
    error: problems.find(({ path }) => path === key)?.message,
    onChange: (event) => onChange({ [key]: event.currentTarget.value }),
  });

  return (
    <Stack>
      <Group align="flex-start" gap="sm">
        <TextInput
          flex="2 1 220px"
          label="Name"
          placeholder="Large refunds"
          data-autofocus
          {...text("name")}
        />
        <TextInput flex="1 1 140px" label="Id" placeholder={suggestedId} {...text("id")} />
        <NumberInput
          w={84}
          label="Position"
          min={1}
          allowDecimal={false}
          allowNegative={false}
          hideControls
          value={position}
          onChange={onMove}
        />
      </Group>
      <Group align="flex-start" gap="sm">
        <Stack gap={0}>
          <Input.Label labelElement="div" fw={550} mb={3}>
            Effect
          </Input.Label>
          <EffectChoice label="Effect" value={rule.effect} onChange={(effect) => onChange({ effect })} />
        </Stack>
        <TextInput
          flex="1 1 260px"
          label="Reason"
          placeholder="Told to whoever makes the call"
          {...text("reason")}
        />
      </Group>

      <ScopeFields
        targets={rule.targets}
        subjects={rule.subjects}
        sources={rule.sources}
        conditions={rule.conditions}
        problems={problems}
        markBlanks={markBlanks}
        onChange={onChange}
      />
    </Stack>
  );
}
