import { Box, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { StatusBadge } from "../../ui/index.js";
import { type NameOfDecider, ShortList } from "../examples.js";
import { FINDING_LABELS, type Finding } from "../findings.js";
import { Section } from "../report-parts.js";

export function NewFindings({
  findings,
  nameOf,
}: {
  findings: readonly Finding[];
  nameOf: NameOfDecider;
}): ReactNode {
  if (findings.length === 0) return null;
  return (
    <Section title="Warnings">
      <ShortList items={findings} first={5}>
        {({ kind, rule_id, memory_name, message }) => (
          <Box miw={0}>
            <Group gap={6}>
              <StatusBadge tone="warning" size="sm">
                {FINDING_LABELS[kind]}
              </StatusBadge>
              <Text size="sm" fw={550}>
                {memory_name ?? nameOf(rule_id)}
              </Text>
            </Group>
            <Text size="xs">{message}</Text>
          </Box>
        )}
      </ShortList>
    </Section>
  );
}
