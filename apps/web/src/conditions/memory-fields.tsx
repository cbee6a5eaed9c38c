import { Group, Select, TextInput } from "@mantine/core";
import type { Condition, MemoryDefinition, PolicyDocument } from "@rulebench/policy-core";
import { createContext, type ReactNode, use } from "react";

/** The memories of the policy whose rule is being edited. */
export const MemoriesContext = createContext<PolicyDocument["memory"]>(undefined);

/** A first condition on a memory, of the kind that is usual for what it holds. */
export function conditionOn(memory: string, { last, collect }: MemoryDefinition): Condition {
  if (collect) return { op: "mentioned_in", value: [memory], not: true };
  return last ? { memory, op: "exists", not: true } : { memory, op: "gt" };
}

interface MemoryFieldsProps {
  condition: Condition;
  errorAt: (key: keyof Condition) => string | undefined;
  onChange: (condition: Condition) => void;
}

/** Which memory a condition tests, and under which key. */
export function MemoryFields({ condition, errorAt, onChange }: MemoryFieldsProps): ReactNode {
  const memories = use(MemoriesContext) ?? {};
  const by = memories[condition.memory ?? ""]?.by;
  const { key, ...withoutKey } = condition;
  return (
    <Group align="flex-start" gap={6}>
      <Select
        flex="1 1 160px"
        aria-label="Memory"
        data={Object.keys(memories)}
        value={condition.memory}
        error={errorAt("memory")}
        onChange={(name) => name && onChange(conditionOn(name, memories[name] ?? {}))}
      />
      {(by ?? key) && (
        <TextInput
          flex="1 1 160px"
          aria-label="Parameter that holds the key"
          placeholder={
            by?.startsWith("params.")
              ? `For this call's ${by.slice("params.".length)}`
              : "Parameter that holds the key"
          }
          value={key ?? ""}
          error={errorAt("key")}
          onChange={({ currentTarget: { value } }) =>
            onChange(value ? { ...condition, key: value } : withoutKey)
          }
        />
      )}
    </Group>
  );
}
