import { Group, Text } from "@mantine/core";
import type { Target } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { PackPicker, ToolPicker } from "../../pickers/index.js";
import { AddRowButton, count, RemoveRowButton, useRows } from "../../ui/index.js";
import { FormSection } from "./form-section.js";

interface TargetFieldsProps {
  targets: readonly Target[];
  /** How many of the catalog's tools the targets cover. */
  covered: number;
  markBlanks: boolean;
  onChange: (targets: Target[]) => void;
}

export function TargetFields({ targets, covered, markBlanks, onChange }: TargetFieldsProps): ReactNode {
  const { rows, addButton } = useRows(targets, onChange);
  const hint =
    rows.length === 0
      ? "Every tool, until you add one."
      : `Any of these, where * stands for any characters. They cover ${count(covered, "tool")} in the catalog.`;
  return (
    <FormSection title="Tools" hint={hint}>
      {rows.map(({ key, index, item, change, remove }) => (
        <Group
          key={key}
          role="group"
          aria-label={`Target ${index + 1}`}
          gap={6}
          align="flex-start"
          wrap="nowrap"
        >
          <ToolPicker
            flex={1.4}
            aria-label="Tool"
            placeholder="Any tool"
            value={item.tool ?? ""}
            error={markBlanks && !item.tool && !item.pack && "Name a tool or a pack, or remove this row."}
            onChange={(tool, pack) => change(targetOf(tool, pack ?? item.pack))}
          />
          <Text size="sm" c="dimmed" mt={8}>
            in
          </Text>
          <PackPicker
            flex={1}
            aria-label="Tool pack"
            placeholder="Any pack"
            value={item.pack ?? ""}
            onChange={(pack) => change(targetOf(item.tool, pack))}
          />
          <RemoveRowButton label={`Remove target ${index + 1}`} onClick={remove} />
        </Group>
      ))}
      <AddRowButton ref={addButton} onClick={() => onChange([...targets, {}])}>
        Add tool or pack
      </AddRowButton>
    </FormSection>
  );
}

function targetOf(tool: string | undefined, pack: string | undefined): Target {
  return { ...(pack?.trim() && { pack }), ...(tool?.trim() && { tool }) };
}
