import { Anchor, Button, Group, Stack, Text } from "@mantine/core";
import { useInfiniteQuery } from "@tanstack/react-query";
import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { api, unwrap } from "../api/index.js";
import { DataTable, Empty, Identifier, Loaded, Page, Panel, Time, Wrappable } from "../ui/index.js";
import { ApprovalStatus, paramsLine, personOf } from "./approval-parts.js";
import { APPROVALS_KEY, type Approval, REFRESH_MS } from "./queries.js";

export function ApprovalsPage(): ReactNode {
  const [address] = useSearchParams();
  const status = address.has("all") ? undefined : "pending";
  const approvals = useInfiniteQuery({
    queryKey: [APPROVALS_KEY, "list", status],
    queryFn: ({ pageParam: cursor }) =>
      unwrap(api.GET("/api/v1/approvals", { params: { query: { status, cursor, limit: 50 } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next_cursor }) => next_cursor ?? undefined,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    refetchInterval: REFRESH_MS,
  });

  return (
    <Page
      title="Approvals"
      description="Calls that a rule holds until a person answers: your own, and those that you may answer."
      actions={
        <Button component={Link} to={status ? "/approvals?all" : "/approvals"} variant="default">
          {status ? "Show past requests too" : "Show only what is waiting"}
        </Button>
      }
    >
      <Panel flush>
        <Loaded query={approvals}>
          {(items) =>
            items.length === 0 ? (
              <Empty icon={Hand} title={status ? "Nothing is waiting" : "There are no requests"}>
                A request comes here when a rule with the effect Ask holds a call.
              </Empty>
            ) : (
              <DataTable
                rows={items}
                rowKey={({ id }) => id}
                columns={[
                  { heading: "Call", title: true, cell: (approval) => <Asked approval={approval} /> },
                  { heading: "For", cell: (approval) => <Wrappable>{personOf(approval)}</Wrappable> },
                  { heading: "Asked", cell: ({ created_at }) => <Time value={created_at} /> },
                  { heading: "Status", cell: (approval) => <ApprovalStatus approval={approval} /> },
                ]}
              />
            )
          }
        </Loaded>
      </Panel>
      {approvals.hasNextPage && (
        <Group justify="center">
          <Button
            variant="default"
            loading={approvals.isFetchingNextPage}
            onClick={() => approvals.fetchNextPage()}
          >
            Show more
          </Button>
        </Group>
      )}
    </Page>
  );
}

function Asked({ approval: { id, call } }: { approval: Approval }): ReactNode {
  return (
    <Stack gap={2}>
      <Anchor component={Link} to={`/approvals/${id}`} inherit>
        <Identifier>{call.tool}</Identifier>
      </Anchor>
      <Text size="xs" c="dimmed" fw={400} lineClamp={2}>
        <Wrappable>{paramsLine(call.params).slice(0, 400)}</Wrappable>
      </Text>
    </Stack>
  );
}
