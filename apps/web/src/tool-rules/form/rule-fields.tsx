import { Checkbox, Group, Input, NumberInput, Select, Stack, TextInput } from "@mantine/core";
import type { Problem, ToolRule } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { EffectChoice } from "../effect-choice.js";
import { canAsk } from "./read-rule.js";
import { ScopeFields } from "./scope-fields.js";
import { SubjectFields } from "./subject-fields.js";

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
  const text = (key: "id" | "name" | "reason" | "expires"): TextInput.Props => ({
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
          <EffectChoice
            label="Effect"
            value={rule.effect}
            onChange={(effect) =>
              onChange({
                effect,
                ...(effect !== "block" && rule.if_unknown === "ask" && { if_unknown: undefined }),
              })
            }
          />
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
      {rule.effect !== "allow" && !!rule.conditions?.length && (
        <Select
          maw={320}
          label="If a condition is unknown"
          data={[
            { value: "apply", label: "Apply the rule" },
            ...(rule.effect === "block" || rule.if_unknown === "ask" ? [{ value: "ask", label: "Ask" }] : []),
            { value: "skip", label: "Skip the rule" },
          ]}
          value={rule.if_unknown ?? "apply"}
          onChange={(choice) =>
            onChange({ if_unknown: choice === "ask" || choice === "skip" ? choice : undefined })
          }
        />
      )}
      {canAsk(rule) && (
        <>
          <SubjectFields
            areApprovers
            subjects={rule.approvers ?? []}
            markBlanks={markBlanks}
            onChange={(approvers) => onChange({ approvers })}
          />
          <TextInput maw={320} label="A request expires after" placeholder="24h" {...text("expires")} />
        </>
      )}
      <Checkbox
        label="Only monitor"
        description="The rule decides nothing. Tool History shows where it would have."
        checked={rule.monitor ?? false}
        onChange={(event) => onChange({ monitor: event.currentTarget.checked || undefined })}
      />
    </Stack>
  );
}
