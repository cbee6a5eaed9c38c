import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { Prose } from "../findings.js";
import { FIELD_LABELS, FIELDS, type RuleContent } from "./rule-content.js";

/** A rule to read: the fields named in `only`, or else all that are filled in. */
export function RuleValues({ rule, only }: { rule: RuleContent; only?: readonly string[] }): ReactNode {
  const shown = FIELDS.filter((field) => only?.includes(field) ?? rule[field].length > 0);
  const text = (value: string | string[]): string =>
    Array.isArray(value) && value.length > 1 ? value.map((item) => `\n• ${item}`).join("") : String(value);
  return (
    <Stack gap={4} maw={760}>
      {shown.map((field) => (
        <Prose key={field} label={FIELD_LABELS[field]}>
          {text(rule[field]) || "(none)"}
        </Prose>
      ))}
    </Stack>
  );
}
