import { Group, Stack, Textarea } from "@mantine/core";
import { MODALITIES, RuleSchema, SEVERITIES } from "@rulebench/rule-eval";
import type { ReactNode } from "react";
import { KeywordSelect } from "./keyword-select.js";
import type { JudgedRule } from "./queries.js";

export type Statement = Pick<JudgedRule, "statement" | "modality" | "severity">;

interface Props {
  value: Statement;
  onChange: (changes: Partial<Statement>) => void;
  /** More selects for the same row. */
  children?: ReactNode;
}

export function StatementFields({ value, onChange, children }: Props): ReactNode {
  return (
    <Stack gap="sm">
      <Textarea
        label="Statement"
        placeholder="An expense of more than 75 dollars comes with a receipt."
        autosize
        minRows={4}
        maxRows={14}
        error={
          value.statement.length > (RuleSchema.properties.statement.maxLength ?? 0) &&
          "This is over the limit of 10,000 characters."
        }
        value={value.statement}
        onChange={(event) => onChange({ statement: event.currentTarget.value })}
      />
      <Group grow gap="sm" align="flex-start">
        <KeywordSelect
          label="Modality"
          words={MODALITIES}
          value={value.modality}
          onChange={(modality) => onChange({ modality })}
        />
        <KeywordSelect
          label="Severity"
          words={SEVERITIES}
          value={value.severity}
          onChange={(severity) => onChange({ severity })}
        />
        {children}
      </Group>
    </Stack>
  );
}
