import { Checkbox, Group, NumberInput, Select, Tooltip } from "@mantine/core";
import { type ComparingCondition, describeOperator, type Match } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { canIgnoreCase, countsValues } from "./operators.js";

type Flag = "not" | "required" | "ignore_case";

interface ConditionOptionsProps {
  condition: ComparingCondition;
  matchError: string | undefined;
  onChange: (changes: Pick<ComparingCondition, Flag | "match">) => void;
}

export function ConditionOptions({ condition, matchError, onChange }: ConditionOptionsProps): ReactNode {
  const { counts = condition.files ? "file" : "item", takesRequired } = describeOperator(condition.op);
  const flag = (key: Flag, label: string, help: string): ReactNode => (
    <Tooltip label={help} refProp="rootRef" position="bottom-start">
      <Checkbox
        size="xs"
        label={label}
        checked={condition[key] ?? false}
        onChange={(event) => onChange({ [key]: event.currentTarget.checked })}
      />
    </Tooltip>
  );
  return (
    <Group gap="md">
      {countsValues(condition) && (
        <MatchField
          noun={counts}
          match={condition.match}
          error={matchError}
          onChange={(match) => onChange({ match })}
        />
      )}
      {flag("not", "Not", "Turns the comparison round.")}
      {takesRequired &&
        flag(
          "required",
          "Required",
          "A call that leaves this value out is unknown: a block or ask rule applies, and an allow rule does not.",
        )}
      {canIgnoreCase(condition) && flag("ignore_case", "Ignore case", "Compares text in any letter case.")}
    </Group>
  );
}

interface MatchFieldProps {
  noun: string;
  match: Match | undefined;
  error: string | undefined;
  onChange: (match: Match) => void;
}

/** Starts blank on purpose: "any" suits a block and "all" an allow, and the wrong one lets calls through. */
function MatchField({ noun, match, error, onChange }: MatchFieldProps): ReactNode {
  return (
    <Group gap={6} align="flex-start">
      <Select
        size="xs"
        w={190}
        aria-label="How many must match"
        placeholder="How many must match?"
        error={error}
        data={[
          { value: "any", label: `Any ${noun}` },
          { value: "all", label: `Every ${noun}` },
          { value: "at_least", label: "At least…" },
        ]}
        value={typeof match === "object" ? "at_least" : (match ?? null)}
        onChange={(choice) => onChange(choice === "any" || choice === "all" ? choice : { at_least: 2 })}
      />
      {typeof match === "object" && (
        <NumberInput
          size="xs"
          w={64}
          aria-label={`Least number of ${noun}s`}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          value={match.at_least || ""}
          onChange={(number) => onChange({ at_least: Number(number) })}
        />
      )}
    </Group>
  );
}
