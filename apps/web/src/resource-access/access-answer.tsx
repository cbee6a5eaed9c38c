import { Group, Stack, Text } from "@mantine/core";
import type { AccessDecision, AccessPath } from "@rulebench/policy-core";
import type { ReactNode } from "react";
import { StatusBadge } from "../ui/index.js";
import { type Resource, relationLabel } from "./relations.js";

function sourceOf({ source, group, via }: AccessPath): string {
  const sources = {
    workspace_admin: "Workspace admin",
    ownership: "Ownership",
    direct_grant: "Direct grant",
    group: `Group ${group}`,
  };
  return via ? `${sources[source]}, on the pack ${via}` : sources[source];
}

export function AccessAnswer({
  type,
  decision,
}: {
  type: Resource["type"];
  decision: AccessDecision;
}): ReactNode {
  const { allowed, relation, paths } = decision;
  return (
    <Stack gap="sm">
      <Group gap="sm" role="status">
        <StatusBadge size="lg" tone={allowed ? "good" : "bad"}>
          {allowed ? "Yes" : "No"}
        </StatusBadge>
        <Text size="sm" flex={1}>
          {relation
            ? `${allowed ? "They hold" : "They hold only"} ${relationLabel(type, relation)}.`
            : `They are no workspace admin, and no ownership or grant gives them this ${type}.`}
        </Text>
      </Group>
      {paths.length > 0 && (
        <Stack component="ul" aria-label="Where their access comes from" gap={6} m={0} p={0}>
          {paths.map((path, index) => (
            <Group component="li" key={sourceOf(path)} gap="xs" mih={22}>
              <Text size="sm" fw={index === 0 ? 550 : undefined} style={{ overflowWrap: "anywhere" }}>
                {sourceOf(path)}
              </Text>
              {index === 0 && paths.length > 1 && <StatusBadge tone="info">Highest</StatusBadge>}
              <Text size="sm" c="dimmed" ml="auto">
                {relationLabel(type, path.relation)}
              </Text>
            </Group>
          ))}
        </Stack>
      )}
    </Stack>
  );
}
