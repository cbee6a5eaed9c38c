import { Checkbox, Group, Textarea } from "@mantine/core";
import { FINDABLE, type Redaction } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { FIND_LABELS } from "./sentence.js";

type Fields = Omit<Redaction, "id">;

interface RedactFieldsProps {
  values: Fields;
  errorAt: (key: string) => string | undefined;
  onChange: (changes: Fields) => void;
}

export function RedactFields({ values, errorAt, onChange }: RedactFieldsProps): ReactNode {
  const lines = (key: "paths" | "patterns"): Textarea.Props => ({
    autosize: true,
    value: values[key]?.join("\n") ?? "",
    error: errorAt(key),
    onChange: (event) => onChange({ [key]: event.currentTarget.value.split("\n") }),
  });
  return (
    <>
      <Checkbox.Group
        label="Find anywhere"
        value={values.find ?? []}
        onChange={(chosen) => onChange({ find: FINDABLE.filter((kind) => chosen.includes(kind)) })}
      >
        <Group gap="md" mt={4}>
          {FINDABLE.map((kind) => (
            <Checkbox key={kind} value={kind} label={FIND_LABELS[kind]} />
          ))}
        </Group>
      </Checkbox.Group>
      <Textarea
        label="Paths"
        description="One a line. The whole value goes."
        placeholder="passengers[*].dob"
        {...lines("paths")}
      />
      <Textarea
        label="Patterns"
        description="RE2, one a line. Only the match goes."
        placeholder="EMP-\d{6}"
        {...lines("patterns")}
      />
    </>
  );
}
