import { Button, Stack, Text, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { fieldName, sameValue, Time, Wrappable } from "../ui/index.js";
import type { Change } from "./queries.js";

const LABELS = {
  email: "E-mail",
  member_id: "Member",
  member_ids: "Members",
  read_only: "Read-only",
  url: "URL",
};

/** A longer value is cut until it is asked for. */
const LONGEST_SHOWN = 240;

const isEmpty = (value: unknown): boolean =>
  [null, "", [], {}].some((empty) => sameValue(value ?? null, empty));

function textOf(value: unknown): string {
  if (isEmpty(value)) return "(none)";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value.join(", ");
  return typeof value === "string" ? value : JSON.stringify(value);
}

function Value({ field, value }: { field: string; value: unknown }): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  const text = textOf(value);
  if (field.endsWith("_at") && !Number.isNaN(Date.parse(text))) return <Time value={text} exact />;
  if (text.length <= LONGEST_SHOWN) return <Wrappable>{text}</Wrappable>;
  return (
    <span style={{ overflowWrap: "anywhere" }}>
      <Wrappable>{isWhole ? text : `${text.slice(0, LONGEST_SHOWN)}…`}</Wrappable>
      <Button variant="subtle" size="compact-xs" onClick={() => setIsWhole(!isWhole)}>
        {isWhole ? "Show less" : "Show all"}
      </Button>
    </span>
  );
}

/** Each field as it was and as it became. Of what was created or removed, the fields that held something. */
export function ChangedFields({ before, after, target }: Change): ReactNode {
  const whole = before && after ? undefined : (after ?? before);
  const fields = Object.keys({ ...before, ...after }).filter(
    (field) => !whole || !(isEmpty(whole[field]) || (field === "name" && whole.name === target.name)),
  );
  return (
    <Stack component="ul" gap={2} m={0} p={0}>
      {fields.map((field) => (
        <Text component="li" key={field} size="sm" display="block">
          <Text span inherit c="dimmed">
            {fieldName(field, LABELS)}:
          </Text>{" "}
          {/* A pack's added, changed and accepted tools are events, which had no earlier value. */}
          {!whole && !field.startsWith("tools_") && (
            <>
              <Value field={field} value={before?.[field]} /> <span aria-hidden>→</span>
              <VisuallyHidden>became</VisuallyHidden>{" "}
            </>
          )}
          <Value field={field} value={(whole ?? after)?.[field]} />
        </Text>
      ))}
    </Stack>
  );
}
