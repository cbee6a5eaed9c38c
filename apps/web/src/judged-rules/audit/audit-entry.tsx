import { Anchor, Group, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { formatJson, Loaded, Time } from "../../ui/index.js";
import { VerdictBadge } from "../badges.js";
import { Findings, Sample } from "../findings.js";
import { at } from "../queries.js";

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <Title order={3} size="h4" mb={4} tt="capitalize">
        {title}
      </Title>
      {children}
    </div>
  );
}

export function AuditEntry({ id }: { id: string }): ReactNode {
  const entry = useQuery({
    queryKey: ["audit", id],
    queryFn: () => unwrap(api.GET("/api/v1/audit/{id}", at(id))),
  });
  return (
    <Loaded query={entry}>
      {({ details, ...entry }) => (
        <Stack gap="md">
          <Group gap="xs">
            <VerdictBadge verdict={details.verdict} />
            <Text size="sm" c="dimmed">
              Entry {entry.sequence}, for {entry.actor_name}, <Time value={entry.timestamp} exact />
            </Text>
          </Group>
          {entry.resource_type === "rule" && (
            <Text size="sm" style={{ overflowWrap: "anywhere" }}>
              <Anchor component={Link} to={`/rules/${entry.resource_id}/revisions`} fw={600}>
                {details.rule_statement}
              </Anchor>
              <Text span display="block" size="xs" c="dimmed">
                Revision {details.rule_revision}
              </Text>
            </Text>
          )}
          <Findings of={details} />
          {Object.entries(details.input ?? {}).map(([name, value]) => (
            <Part key={name} title={name}>
              <Sample>{typeof value === "string" ? value : formatJson(value)}</Sample>
            </Part>
          ))}
          <Part title="Chain">
            <Sample>{`this entry  ${entry.entry_hash}\nprevious    ${entry.previous_hash}`}</Sample>
          </Part>
        </Stack>
      )}
    </Loaded>
  );
}
