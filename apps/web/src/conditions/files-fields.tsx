import { MultiSelect, Stack } from "@mantine/core";
import { FILE_ACCESSES, type FileAccess } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import type { ComparisonFieldsProps } from "./comparison-fields.js";
import { ConditionOptions } from "./condition-options.js";
import { OperandField } from "./operand-field.js";

const LABELS: Record<FileAccess, string> = {
  read: "Reads",
  write: "Writes",
  delete: "Deletes",
  list: "Lists",
  name: "Names to another program",
};

/** The ways in which a call touches files, and the patterns that those files are tested with. */
export function FilesFields({
  condition,
  errorAt,
  onChange,
}: Pick<ComparisonFieldsProps, "condition" | "errorAt" | "onChange">): ReactNode {
  const change = (changes: Partial<typeof condition>): void => onChange({ ...condition, ...changes });
  return (
    <Stack gap={8}>
      <MultiSelect
        label="Files that the call"
        data={FILE_ACCESSES.map((value) => ({ value, label: LABELS[value] }))}
        value={condition.files ?? []}
        error={errorAt("files")}
        onChange={(files) => change({ files: files as FileAccess[] })}
      />
      <OperandField
        condition={condition}
        kind="text"
        choices={[]}
        attributes={[]}
        error={errorAt("value")}
        onChange={change}
      />
      <ConditionOptions condition={condition} matchError={errorAt("match")} onChange={change} />
    </Stack>
  );
}
