import { Anchor, Button, Group, Modal, Stack, Text } from "@mantine/core";
import { formatAmount } from "@rulebench/policy-core";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Brain } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Reply, unwrap, useMembers } from "../api/index.js";
import { PermissionsPage } from "../permissions/permissions-page.js";
import {
  count,
  DataTable,
  Empty,
  JsonView,
  Loaded,
  Panel,
  RemovalDialog,
  SearchInput,
  Time,
  useTopDialog,
  useUrlFilters,
  Wrappable,
} from "../ui/index.js";

type Place = Reply<"get", "/api/v1/memory">["items"][number];

export function MemoryPage(): ReactNode {
  const [{ search }, setFilters] = useUrlFilters({ search: "" });
  const [dialog, setDialog] = useState<{ kind: "show" | "reset"; place: Place }>();
  const members = useMembers().data;
  const places = useInfiniteQuery({
    queryKey: ["memory", search],
    queryFn: ({ pageParam: cursor }) =>
      unwrap(
        api.GET("/api/v1/memory", {
          params: { query: { search: search.trim().slice(0, 200) || undefined, cursor } },
        }),
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next_cursor }) => next_cursor ?? undefined,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });

  function whose({ user, session, agent }: Place): string {
    const person = members?.find(({ id }) => id === user)?.name ?? user;
    if (session) return `${person}, in session ${session}`;
    return person ?? (agent ? `Agent ${agent}` : "The whole workspace");
  }
  const close = (): void => setDialog(undefined);

  return (
    <PermissionsPage>
      <SearchInput
        label="Search by user, session or agent id"
        value={search}
        onChange={(typed) => setFilters({ search: typed })}
      />
      <Panel flush>
        <Loaded query={places}>
          {(items) =>
            items.length === 0 ? (
              <Empty
                icon={Brain}
                title={search ? "Nothing is remembered for that" : "Nothing is remembered yet"}
              >
                Add a memory under Tool rules. What real calls put into it shows here.
              </Empty>
            ) : (
              <DataTable
                rows={items}
                rowKey={({ id }) => id}
                columns={[
                  {
                    heading: "Memory",
                    title: true,
                    cell: (place) => (
                      <Anchor
                        component="button"
                        type="button"
                        inherit
                        ta="left"
                        onClick={() => setDialog({ kind: "show", place })}
                      >
                        <Wrappable>{place.name}</Wrappable>
                      </Anchor>
                    ),
                  },
                  { heading: "For", cell: (place) => <Wrappable>{whose(place)}</Wrappable> },
                  { heading: "Last added to", cell: ({ used_at }) => <Time value={used_at} /> },
                ]}
                actions={(place) => (
                  <Button
                    variant="default"
                    size="compact-sm"
                    aria-label={`Reset ${place.name} for ${whose(place)}`}
                    onClick={() => setDialog({ kind: "reset", place })}
                  >
                    Reset
                  </Button>
                )}
              />
            )
          }
        </Loaded>
      </Panel>
      {places.hasNextPage && (
        <Group justify="center">
          <Button
            variant="default"
            loading={places.isFetchingNextPage}
            onClick={() => places.fetchNextPage()}
          >
            Show more
          </Button>
        </Group>
      )}
      {dialog?.kind === "show" && (
        <Contents
          id={dialog.place.id}
          title={`${dialog.place.name} for ${whose(dialog.place)}`}
          onClose={close}
        />
      )}
      {dialog?.kind === "reset" && (
        <RemovalDialog
          title={`Reset ${dialog.place.name} for ${whose(dialog.place)}?`}
          confirmLabel="Reset"
          remove={() =>
            unwrap(api.DELETE("/api/v1/memory/{id}", { params: { path: { id: dialog.place.id } } }))
          }
          onClose={close}
        >
          It starts empty, so a budget can be spent again. This cannot be undone.
        </RemovalDialog>
      )}
    </PermissionsPage>
  );
}

function Contents({ id, title, onClose }: { id: string; title: string; onClose: () => void }): ReactNode {
  const contents = useQuery({
    queryKey: ["memory", "contents", id],
    queryFn: () => unwrap(api.GET("/api/v1/memory/{id}", { params: { path: { id } } })),
  });
  return (
    <Modal
      {...useTopDialog()}
      opened
      size="lg"
      title={title}
      onClose={onClose}
      closeButtonProps={{ "aria-label": "Close" }}
    >
      <Loaded query={contents}>
        {({ entries, count: all, is_full }) => (
          <Stack gap="xs" fz="sm">
            {is_full && (
              <Text size="sm">
                It went past its limit of size, so it is unknown until it expires or is reset.
              </Text>
            )}
            {!is_full && all === 0 && <Text size="sm">All that it held has expired.</Text>}
            {all > entries.length && (
              <Text size="sm">
                The last {entries.length} of {all.toLocaleString("en")}.
              </Text>
            )}
            {entries.map(({ key, value, calls }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: masked keys are all alike
              <div key={index}>
                {key !== "" && (
                  <Text inherit fw={550}>
                    <Wrappable>{key ?? "A key that could not be read"}</Wrappable>
                  </Text>
                )}
                {typeof value === "number" && `${formatAmount(value)}, from ${count(calls, "call")}`}
                {value === undefined
                  ? "Unknown"
                  : value !== null && typeof value !== "number" && <JsonView value={value} maxHeight={200} />}
              </div>
            ))}
          </Stack>
        )}
      </Loaded>
    </Modal>
  );
}
