import { Button, Drawer, Stack, Text } from "@mantine/core";
import { useInfiniteQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { api, unwrap } from "../api/index.js";
import { Empty, Loaded, Time } from "../ui/index.js";
import { ChangeLines } from "./change-lines.js";
import { policyKey } from "./queries.js";

export function HistoryDrawer({ agentId, onClose }: { agentId: string; onClose: () => void }): ReactNode {
  const history = useInfiniteQuery({
    queryKey: [...policyKey(agentId), "history"],
    queryFn: ({ pageParam: before }) => {
      const params = { path: { agent_id: agentId }, query: { before, limit: 20 } };
      return unwrap(api.GET("/api/v1/agents/{agent_id}/tool-policy/history", { params }));
    },
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => page.next_before,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    gcTime: 0,
  });
  return (
    <Drawer opened position="right" size="lg" title="Tool policy history" onClose={onClose}>
      <Loaded query={history}>
        {(revisions) => (
          <Stack gap="lg">
            {revisions.length === 0 && <Empty icon={History} title="Nothing has been saved yet" />}
            {revisions.map(({ revision, author, created_at, changes }) => (
              <div key={revision}>
                <Text size="sm" c="dimmed">
                  <Text span inherit fw={600} c="var(--mantine-color-text)">
                    {author.name}
                  </Text>{" "}
                  · <Time value={created_at} /> · revision {revision}
                </Text>
                <ChangeLines changes={changes} />
              </div>
            ))}
            {history.hasNextPage && (
              <Button
                variant="default"
                loading={history.isFetchingNextPage}
                onClick={() => history.fetchNextPage()}
              >
                Show earlier changes
              </Button>
            )}
          </Stack>
        )}
      </Loaded>
    </Drawer>
  );
}
