import { Button, Group, Stack, Text } from "@mantine/core";
import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, unwrap } from "../api/index.js";
import { StatusOf } from "../tool-history/call-parts.js";
import { Identifier, Panel, Time, Wrappable } from "../ui/index.js";
import { paramsLine } from "./approval-parts.js";
import { APPROVALS_KEY, type ApprovalDetails } from "./queries.js";

type Calls = NonNullable<ApprovalDetails["earlier_calls"]>;

export function EarlierCalls({ id, first }: { id: string; first: Calls }): ReactNode {
  const calls = useInfiniteQuery({
    queryKey: [APPROVALS_KEY, "earlier", id],
    async queryFn({ pageParam: cursor }): Promise<Calls | undefined> {
      if (!cursor) return first;
      return (
        await unwrap(api.GET("/api/v1/approvals/{id}", { params: { path: { id }, query: { cursor } } }))
      ).earlier_calls;
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page?.next_cursor ?? undefined,
    select: ({ pages }) => pages.flatMap((page) => page?.items ?? []),
  });
  return (
    <Panel title="Earlier in the session" description="Newest first.">
      <Stack gap="sm" fz="sm">
        {calls.data?.map((call) => (
          <div key={call.id}>
            <Group gap="xs">
              <Identifier>{call.tool}</Identifier>
              <StatusOf call={call} />
              <Time value={call.time} />
            </Group>
            <Text size="xs" c="dimmed">
              <Wrappable>{paramsLine(call.params)}</Wrappable>
            </Text>
          </div>
        ))}
        {calls.hasNextPage && (
          <Button variant="default" loading={calls.isFetchingNextPage} onClick={() => calls.fetchNextPage()}>
            Show more
          </Button>
        )}
      </Stack>
    </Panel>
  );
}
