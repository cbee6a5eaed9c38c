import { Button, SegmentedControl, Text } from "@mantine/core";
import { useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, type Reply, unwrap } from "../api/index.js";
import {
  DataTable,
  Empty,
  ErrorAlert,
  Identifier,
  Loaded,
  notifyUndo,
  Page,
  Panel,
  Time,
  useChange,
  useUrlFilters,
} from "../ui/index.js";

type PluginRecord = Reply<"get", "/api/v1/plugin-records">["items"][number];

function Contents({ title, data }: PluginRecord): ReactNode {
  return (
    <>
      <Text size="sm" fw={550}>
        {title}
      </Text>
      {Object.entries(data).map(([name, value]) => (
        <Text key={name} size="xs" c="dimmed">
          {name}: {typeof value === "string" ? value : JSON.stringify(value)}
        </Text>
      ))}
    </>
  );
}

function DoneButton({ id, title, done }: PluginRecord): ReactNode {
  const queries = useQueryClient();
  const setDone = (done: boolean): Promise<unknown> =>
    unwrap(api.PATCH("/api/v1/plugin-records/{id}", { params: { path: { id } }, body: { done } }));
  const mark = useChange(
    () => setDone(!done),
    () =>
      notifyUndo(`${done ? "Reopened" : "Marked done"}: ${title.slice(0, 80)}`, () =>
        setDone(done).then(() => queries.invalidateQueries()),
      ),
  );
  return (
    <>
      <Button variant="default" size="xs" loading={mark.isPending} onClick={() => mark.mutate()}>
        {done ? "Reopen" : "Mark done"}
      </Button>
      <ErrorAlert error={mark.error} />
    </>
  );
}

export function PluginRecordsPage(): ReactNode {
  const [{ show }, setFilters] = useUrlFilters({ show: "open" });
  const done = show === "done";
  const records = useInfiniteQuery({
    queryKey: ["plugin-records", done],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor }) =>
      unwrap(api.GET("/api/v1/plugin-records", { params: { query: { done, cursor } } })),
    getNextPageParam: ({ next_cursor }) => next_cursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });

  const table = (rows: PluginRecord[]): ReactNode => (
    <DataTable
      rows={rows}
      rowKey={({ id }) => id}
      columns={[
        { heading: "Record", cell: (record) => <Contents {...record} /> },
        {
          heading: "Kind",
          cell: ({ kind }) => (
            <Text size="sm" tt="capitalize">
              {kind}
            </Text>
          ),
        },
        {
          heading: "Pack",
          cell: ({ pack }) => <Identifier>{pack}</Identifier>,
        },
        { heading: "Due", cell: ({ due_at }) => due_at && <Time value={due_at} exact /> },
        { heading: "Made", cell: ({ created_at }) => <Time value={created_at} /> },
      ]}
      actions={(record) => <DoneButton {...record} />}
    />
  );
  const choices = [
    { value: "open", label: "Open" },
    { value: "done", label: "Done" },
  ];

  return (
    <Page
      title="Plugin Records"
      description="The forms, reminders and escalations that agents have made for real. A simulated call leaves nothing here."
      actions={
        <SegmentedControl
          aria-label="Show"
          data={choices}
          value={done ? "done" : "open"}
          onChange={(value) => setFilters({ show: value })}
        />
      }
    >
      <Panel flush>
        <Loaded query={records}>
          {(rows) =>
            rows.length > 0 ? (
              table(rows)
            ) : (
              <Empty title={done ? "Nothing is marked done" : "No open records"} />
            )
          }
        </Loaded>
      </Panel>
      {records.hasNextPage && (
        <Button
          variant="default"
          mx="auto"
          loading={records.isFetchingNextPage}
          onClick={() => records.fetchNextPage()}
        >
          Show older
        </Button>
      )}
    </Page>
  );
}
