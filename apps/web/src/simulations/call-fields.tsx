import { Select, type SelectProps } from "@mantine/core";
import { type Condition, loadConditions } from "@rulebench/policy-core";
import { type ToolReference, toolsReferredTo } from "@rulebench/scenarios";
import { type ReactNode, useMemo } from "react";
import { ConditionList } from "../conditions/index.js";
import type { Tool } from "./queries.js";

/** What mocks and checks have in common: the calls that they are about. */
export type CallMatcher = ToolReference & { conditions?: Condition[] };

export const referenceTo = ({ id, name, pack }: Tool): ToolReference => ({ tool: name, pack, tool_id: id });

export const isComplete = ({ tool, conditions = [] }: CallMatcher): boolean =>
  tool !== "" && loadConditions(conditions).ok;

interface FieldProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
  tools: readonly Tool[];
  tried: boolean;
}

const AS_WRITTEN = "as written";

export function ToolField<Value extends CallMatcher>({
  value,
  onChange,
  tools,
  tried,
  ...select
}: FieldProps<Value> & Omit<SelectProps, "value" | "onChange">): ReactNode {
  const matches = toolsReferredTo(value, tools);
  const only = matches.length === 1 ? matches[0]?.id : undefined;
  const asWritten = {
    value: AS_WRITTEN,
    label: `${value.tool} (${matches.length ? "in any pack" : "not on this agent"})`,
  };
  const unlisted = value.tool && !only ? [asWritten] : [];
  const choices = tools.map(({ id, name, pack }) => ({
    value: id,
    label: pack ? `${name} · ${pack}` : name,
  }));
  return (
    <Select
      searchable
      limit={100}
      allowDeselect={false}
      placeholder="Choose a tool"
      nothingFoundMessage="This agent has no such tool"
      onFocus={(event) => event.currentTarget.select()}
      data={[...unlisted, ...choices]}
      value={only ?? unlisted[0]?.value ?? null}
      error={tried && !value.tool && "Choose a tool."}
      onChange={(id) => {
        const tool = tools.find((each) => each.id === id);
        if (tool) onChange({ ...value, ...referenceTo(tool) });
      }}
      {...select}
    />
  );
}

export function ConditionsField<Value extends CallMatcher>({
  value,
  onChange,
  tools,
  tried,
}: FieldProps<Value>): ReactNode {
  const { conditions = [] } = value;
  const schema = toolsReferredTo(value, tools)[0]?.input_schema;
  const schemas = useMemo(() => (schema ? [schema] : []), [schema]);
  const loaded = loadConditions(conditions);
  return (
    <ConditionList
      conditions={conditions}
      onChange={(changed) => onChange({ ...value, conditions: changed })}
      problems={loaded.ok ? [] : loaded.problems}
      markBlanks={tried}
      schemas={schemas}
    />
  );
}
