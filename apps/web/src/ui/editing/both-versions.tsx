import { Button, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type FieldLabels, fieldName } from "../field-names.js";

interface BothVersionsProps {
  name: string;
  mine: ReactNode;
  theirs: ReactNode;
  onKeep: (side: "mine" | "theirs") => void;
}

/** One thing that two people changed, side by side, with the choice between them. */
export function BothVersions({ name, mine, theirs, onKeep }: BothVersionsProps): ReactNode {
  const sides = [
    { side: "theirs", title: "Saved meanwhile", version: theirs, action: "Take theirs" },
    { side: "mine", title: "Yours", version: mine, action: "Keep mine" },
  ] as const;
  return (
    <Stack role="group" aria-label={`Both versions of ${name}`} gap={4}>
      <Text size="sm" fw={600}>
        {name}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        {sides.map(({ side, title, version, action }) => (
          <Paper key={side} component={Stack} withBorder p="xs" style={{ gap: 6 }}>
            <Text size="xs" c="dimmed">
              {title}
            </Text>
            <Text
              component="div"
              size="sm"
              flex="1 1 auto"
              mah={200}
              tabIndex={0}
              style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere", overflowY: "auto" }}
            >
              {version}
            </Text>
            <Button variant="default" size="xs" w="fit-content" onClick={() => onKeep(side)}>
              {action}
            </Button>
          </Paper>
        ))}
      </SimpleGrid>
    </Stack>
  );
}

/** A field's value as lines of text. */
export function valueInWords(value: unknown, labels?: FieldLabels): string {
  if (typeof value === "boolean") return value ? "On" : "Off";
  if (typeof value !== "object" || value === null) return String(value ?? "") || "(empty)";
  const indented = (item: unknown): string => valueInWords(item, labels).replaceAll("\n", "\n   ");
  const lines = Array.isArray(value)
    ? value.map((item) => `• ${indented(item)}`)
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(
          ([key, item]) =>
            `${fieldName(key, labels) || key}:${item && typeof item === "object" ? "\n   " : " "}${indented(item)}`,
        );
  return lines.join("\n") || "(none)";
}
