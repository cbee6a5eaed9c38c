import { Box, Button, Group, Text } from "@mantine/core";
import { describeCondition } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import type { MockDraft } from "./mock-draft.js";

export function MockSummary({ mock, onOpen }: { mock: MockDraft; onOpen: () => void }): ReactNode {
  const { tool, conditions = [], answers } = mock;
  return (
    <Group wrap="nowrap" align="flex-start">
      <Box flex={1} miw={0}>
        <Text size="sm" truncate>
          <Text span ff="monospace" inherit>
            {tool}
          </Text>
          {conditions.length > 0
            ? `, when ${conditions.map(describeCondition).join(" and ")}`
            : ", every call"}
        </Text>
        <Text size="xs" c="dimmed" ff="monospace" truncate>
          {answers
            .map(({ kind, text }) => `${kind === "error" ? "Error: " : ""}${text.slice(0, 200)}`)
            .join(" → ")}
        </Text>
      </Box>
      <Button variant="subtle" size="compact-sm" onClick={onOpen}>
        Open
      </Button>
    </Group>
  );
}
