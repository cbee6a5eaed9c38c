import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useAgents } from "../agents/queries.js";
import { DataTable, Time, Wrappable } from "../ui/index.js";
import { DecidedBy, Monitored, OutcomeOf, StatusOf } from "./call-parts.js";
import { type RecordedCall, useMemberOf } from "./queries.js";

export function CallsTable({
  calls,
  onOpen,
}: {
  calls: readonly RecordedCall[];
  onOpen: (id: string) => void;
}): ReactNode {
  const memberOf = useMemberOf();
  const agents = useAgents().data;

  return (
    <DataTable
      rows={calls}
      rowKey={({ id }) => id}
      columns={[
        { heading: "Time", cell: ({ time }) => <Time value={time} exact /> },
        {
          heading: "Tool",
          title: true,
          cell: ({ id, tool, pack }) => (
            <>
              <Anchor
                component="button"
                type="button"
                inherit
                ff="monospace"
                ta="left"
                onClick={() => onOpen(id)}
              >
                <Wrappable>{tool}</Wrappable>
              </Anchor>{" "}
              <Text span size="xs" c="dimmed">
                <Wrappable>{pack ?? ""}</Wrappable>
              </Text>
            </>
          ),
        },
        { heading: "Person", cell: (call) => <Wrappable>{memberOf(call)?.name ?? call.user.id}</Wrappable> },
        {
          heading: "Agent",
          cell: ({ agent }) => (
            <Wrappable>{agents?.find(({ id }) => id === agent)?.name ?? agent ?? ""}</Wrappable>
          ),
        },
        { heading: "Decision", cell: (call) => <StatusOf call={call} /> },
        {
          heading: "Decided by",
          cell: (call) => (
            <>
              <DecidedBy call={call} />
              <Monitored call={call} />
            </>
          ),
        },
        { heading: "Outcome", cell: (call) => <OutcomeOf call={call} /> },
      ]}
    />
  );
}
