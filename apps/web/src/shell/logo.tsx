import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <Group gap={9} wrap="nowrap">
      <img src="/favicon.svg" alt="" width={24} height={24} />
      <Text component="span" fw={650} fz={15} lts={-0.2}>
        Rulebench
      </Text>
    </Group>
  );
}
