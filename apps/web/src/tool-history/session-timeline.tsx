import { Anchor, Group, Text, Timeline } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { api, unwrap } from "../api/index.js";
import { Identifier, Loaded, Time } from "../ui/index.js";
import { Monitored, StatusOf } from "./call-parts.js";
import { HISTORY_KEY, type RecordedCall } from "./queries.js";

const CALLS_SHOWN = 100;

/** The calls of the session that a call is part of, oldest first. */
export function SessionTimeline({ call: { id: openId, session, user } }: { call: RecordedCall }): ReactNode {
  const [address] = useSearchParams();
  const query = { session, user_id: user.id, limit: CALLS_SHOWN };
  const page = useQuery({
    queryKey: [HISTORY_KEY, "session", query],
    queryFn: () => unwrap(api.GET("/api/v1/tool-calls", { params: { query } })),
  });
  const linkTo = (call: string): string =>
    `?${new URLSearchParams({ ...Object.fromEntries(address), call })}`;

  return (
    <Loaded query={page}>
      {({ items, next_cursor }) => (
        <>
          {next_cursor && (
            <Text size="sm" c="dimmed">
              Its last {items.length} calls.
            </Text>
          )}
          <Timeline
            role="list"
            aria-label="Session"
            bulletSize={12}
            lineWidth={2}
            active={items.length - 1 - items.findIndex(({ id }) => id === openId)}
          >
            {items.toReversed().map((call) => (
              <Timeline.Item key={call.id} role="listitem">
                <Group gap="xs">
                  {call.id === openId ? (
                    <Identifier fw={600}>{call.tool}</Identifier>
                  ) : (
                    <Anchor component={Link} to={linkTo(call.id)} inherit>
                      <Identifier>{call.tool}</Identifier>
                    </Anchor>
                  )}
                  <StatusOf call={call} />
                  <Time value={call.time} exact />
                </Group>
                <Monitored call={call} />
              </Timeline.Item>
            ))}
          </Timeline>
        </>
      )}
    </Loaded>
  );
}
