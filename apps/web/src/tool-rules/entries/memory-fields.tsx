import { Group, Select, Textarea, TextInput } from "@mantine/core";
import type { MemoryDefinition } from "@rulebench/policy-core";
import type { ReactNode } from "react";

const KINDS = [
  { value: "sum", label: "A total" },
  { value: "count", label: "A count of calls" },
  { value: "last", label: "The newest value" },
  { value: "collect", label: "Every value seen" },
] as const;

const SCOPES = [
  { value: "session", label: "Each session" },
  { value: "user", label: "Each person" },
  { value: "agent", label: "Each agent" },
  { value: "workspace", label: "The whole workspace" },
];

interface MemoryFieldsProps {
  values: MemoryDefinition;
  errorAt: (key: string) => string | undefined;
  onChange: (changes: MemoryDefinition) => void;
}

export function MemoryFields({ values, errorAt, onChange }: MemoryFieldsProps): ReactNode {
  const kind = KINDS.find(({ value }) => values[value] !== undefined)?.value ?? "count";
  const text = (key: "sum" | "last" | "by" | "within"): TextInput.Props => ({
    value: values[key] ?? "",
    error: errorAt(key),
    onChange: (event) => onChange({ [key]: event.currentTarget.value }),
  });

  function changeKind(next: string | null): void {
    const typed = values.sum ?? values.last ?? values.collect?.[0];
    const path = typed && typed !== "params." ? typed : next === "sum" ? "params." : "result";
    onChange({
      count: next === "count" || undefined,
      sum: next === "sum" ? path : undefined,
      last: next === "last" ? path : undefined,
      collect: next === "collect" ? [path] : undefined,
      ...(next === "collect" && { by: undefined }),
    });
  }

  return (
    <>
      <Group align="flex-start" gap="sm">
        <Select flex="1 1 170px" label="Remember" data={KINDS} value={kind} onChange={changeKind} />
        {(kind === "sum" || kind === "last") && (
          <TextInput
            flex="2 1 220px"
            label="Of"
            placeholder={kind === "sum" ? "params.amount" : "result.status"}
            {...text(kind)}
          />
        )}
        {kind === "collect" && (
          <Textarea
            flex="2 1 220px"
            label="At these paths, one a line"
            placeholder="result[*].sender"
            autosize
            value={values.collect?.join("\n")}
            error={errorAt("collect")}
            onChange={(event) => onChange({ collect: event.currentTarget.value.split("\n") })}
          />
        )}
      </Group>
      <Group align="flex-start" gap="sm">
        <Select
          flex="1 1 170px"
          label="For"
          data={SCOPES}
          value={values.per ?? "session"}
          onChange={(per) => onChange({ per: per as MemoryDefinition["per"] })}
        />
        <TextInput flex="1 1 110px" label="Forget after" placeholder="15m, 24h, 30d" {...text("within")} />
        {kind !== "collect" && (
          <TextInput
            flex="1 1 170px"
            label="One for each (optional)"
            placeholder="params.order_id"
            {...text("by")}
          />
        )}
      </Group>
    </>
  );
}
