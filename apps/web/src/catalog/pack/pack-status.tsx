import { Alert, Code, Group, Text } from "@mantine/core";
import { CircleAlert, Info } from "lucide-react";
import type { ReactNode } from "react";
import { Time } from "../../ui/index.js";
import { PackKindLabel } from "../pack-kinds.js";
import type { Connection, PackWithTools } from "../queries.js";

function sourceOf(connection: Connection): string | undefined {
  if ("url" in connection) return connection.url;
  if ("base_url" in connection) return connection.base_url;
  if ("server" in connection) return connection.server;
  return "plugin" in connection ? connection.plugin : undefined;
}

/** Where a pack's tools come from, when they were loaded, and whatever stands in the way of using them. */
export function PackStatus({ pack }: { pack: PackWithTools }): ReactNode {
  const source = pack.connection && sourceOf(pack.connection);
  return (
    <>
      <Group gap="sm" fz="sm" style={{ overflowWrap: "anywhere" }}>
        <PackKindLabel kind={pack.kind} />
        {source && <Code>{source}</Code>}
        <Text size="sm" c="dimmed">
          {pack.kind === "listed" &&
            "No connection: rules and mocks can use these tools, but nothing calls them from here."}
          {pack.loaded_at && (
            <>
              Loaded <Time value={pack.loaded_at} />
            </>
          )}
        </Text>
      </Group>
      {pack.load_error && (
        <Alert
          color="red"
          icon={<CircleAlert />}
          p="sm"
          title="Failed to load, so the earlier tools were kept"
        >
          <Text size="sm" style={{ whiteSpace: "pre-line", overflowWrap: "anywhere" }}>
            {pack.load_error}
          </Text>
        </Alert>
      )}
      {pack.setup_problem && pack.setup_problem !== pack.load_error && (
        <Alert
          color="blue"
          icon={<Info />}
          p="sm"
          role="note"
          title="Rules and mocks can use these tools, but live calls will fail"
        >
          {pack.setup_problem}
        </Alert>
      )}
    </>
  );
}
