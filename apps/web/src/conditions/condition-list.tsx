import { Group, Stack } from "@mantine/core";
import type { Condition, Problem } from "@rulebench/policy-core";
import { type ReactNode, use, useMemo } from "react";
import { pathsOfSchemas } from "../tool-schemas/index.js";
import { AddRowButton, RemoveRowButton, useRows } from "../ui/index.js";
import { ConditionFields } from "./condition-fields.js";
import classes from "./conditions.module.css";
import { conditionOn, MemoriesContext } from "./memory-fields.js";

export interface ConditionListProps {
  /** As typed so far: pass them through `loadConditions` before use. */
  conditions: readonly Condition[];
  onChange: (conditions: Condition[]) => void;
  /** From `loadConditions`, with paths such as `[0].value`. */
  problems: readonly Problem[];
  /** Blank fields are marked only once this is set, after a try at saving. */
  markBlanks: boolean;
  /** The input schemas to suggest paths from. Keep the list's identity stable between renders. */
  schemas: readonly unknown[];
  /** Names to suggest for a user's attribute. */
  attributes?: readonly string[];
  /** Only a tool rule may ask a classifier. */
  allowClassifiers?: boolean;
}

export function ConditionList(props: ConditionListProps): ReactNode {
  const { conditions, onChange, problems, markBlanks, schemas, attributes = [], allowClassifiers } = props;
  const paths = useMemo(() => pathsOfSchemas(schemas), [schemas]);
  const { rows, addButton } = useRows(conditions, onChange);
  const [firstMemory] = Object.entries(use(MemoriesContext) ?? {});
  const add = (condition: Condition): void => onChange([...conditions, condition]);

  return (
    <Stack gap={8}>
      {rows.map(({ key, index, item: condition, change, remove }) => {
        const own = problems.filter(({ path }) => path.startsWith(`[${index}]`));
        const errorAt = (field: keyof Condition): string | undefined => {
          const message = own.find(({ path }) => fieldOf(path) === field)?.message;
          if (!message || !isBlank(condition, field)) return message;
          return markBlanks ? (BLANK_MESSAGES[field] ?? message) : undefined;
        };
        return (
          <fieldset key={key} className={classes.card} aria-label={`Condition ${index + 1}`}>
            <ConditionFields
              condition={condition}
              paths={paths}
              attributes={attributes}
              errorAt={errorAt}
              onChange={change}
            />
            <RemoveRowButton label={`Remove condition ${index + 1}`} onClick={remove} />
          </fieldset>
        );
      })}
      <Group gap={4}>
        <AddRowButton ref={addButton} onClick={() => add({ op: "eq" })}>
          Add condition
        </AddRowButton>
        {allowClassifiers && (
          <>
            <AddRowButton onClick={() => add({ files: ["read", "write", "delete"], op: "path_like" })}>
              Check the files touched
            </AddRowButton>
            {firstMemory && (
              <AddRowButton onClick={() => add(conditionOn(...firstMemory))}>Test a memory</AddRowButton>
            )}
            <AddRowButton onClick={() => add({ expr: "" })}>Write an expression</AddRowButton>
            <AddRowButton onClick={() => add({ classifier: { tool: "" }, op: "eq" })}>
              Ask a classifier tool
            </AddRowButton>
            <AddRowButton onClick={() => add({ classifier: { rule: "" }, op: "eq", value: "DENY" })}>
              Ask a judged rule
            </AddRowButton>
          </>
        )}
      </Group>
    </Stack>
  );
}

/** The loader speaks of keys in a file. A form has fields. */
const BLANK_MESSAGES: Partial<Record<keyof Condition, string>> = {
  classifier: "Choose one.",
  expr: "Enter an expression.",
  files: "Choose at least one.",
  path: "Choose a parameter.",
  value: "Enter a value.",
  value_from: "Name an attribute.",
  match: "Choose how many must match.",
};

function fieldOf(path: string): string | undefined {
  return /^\[\d+\]\.(\w+)/.exec(path)?.[1];
}

function isBlank(condition: Condition, field: keyof Condition): boolean {
  const { classifier, value_from } = condition;
  if (field === "classifier" && classifier)
    return ("rule" in classifier ? classifier.rule : classifier.tool) === "";
  if (field === "expr") return !condition.expr?.trim();
  if (field === "value_from") return !!value_from?.endsWith(".");
  return [condition[field] ?? []].flat().length === 0;
}
