import { Anchor, Badge, Code, Group, Stack, Tabs, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Identifier, JsonView, Panel } from "../../ui/index.js";
import { packLink, type Tool } from "../queries.js";
import { HeldBadge } from "../serving/serving-badges.js";
import { ParameterTable } from "./parameter-table.js";

const EFFECTS = { reads: "Reads data", writes: "Writes data", unknown: "Effect unknown" };
const HINTS = {
  readOnlyHint: "Read-only",
  destructiveHint: "Destructive",
  idempotentHint: "Idempotent",
  openWorldHint: "Reaches outside",
};

function Hints({ annotations = {} }: Pick<Tool, "annotations">): ReactNode {
  const hints = Object.entries(HINTS).filter(([key]) => annotations[key] === true);
  if (hints.length === 0) return null;
  return (
    <Group gap={6}>
      <Text size="xs" c="dimmed">
        Its maker says, unverified:
      </Text>
      {hints.map(([key, label]) => (
        <Badge key={key} color="gray">
          {label}
        </Badge>
      ))}
    </Group>
  );
}

export function ToolDetails({ tool, actions }: { tool: Tool; actions?: ReactNode }): ReactNode {
  const title = <Identifier>{tool.name}</Identifier>;
  const pack = (
    <>
      In{" "}
      <Anchor component={Link} to={packLink(tool.pack_id)} inherit underline="always">
        {tool.pack}
      </Anchor>
      {tool.effect && ` · ${EFFECTS[tool.effect]}`}
    </>
  );
  return (
    <Panel title={title} description={pack} actions={actions}>
      <Stack gap="sm" style={{ overflowWrap: "anywhere" }}>
        {tool.held && <HeldBadge />}
        {tool.request && (
          <div>
            <Code>
              {tool.request.method} {tool.request.base_url}
              {tool.request.path}
            </Code>
          </div>
        )}
        {tool.description && (
          <Text size="sm" style={{ whiteSpace: "pre-line" }}>
            {tool.description}
          </Text>
        )}
        <Hints annotations={tool.annotations} />
        <Tabs defaultValue="parameters">
          <Tabs.List mb="xs">
            <Tabs.Tab value="parameters">Parameters</Tabs.Tab>
            <Tabs.Tab value="schema">Input schema</Tabs.Tab>
          </Tabs.List>
          <Tabs.Panel value="parameters">
            <ParameterTable schema={tool.input_schema} />
          </Tabs.Panel>
          <Tabs.Panel value="schema">
            <JsonView value={tool.input_schema} maxHeight={520} />
          </Tabs.Panel>
        </Tabs>
      </Stack>
    </Panel>
  );
}
