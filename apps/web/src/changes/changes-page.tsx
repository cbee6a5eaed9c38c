import { Button, Group, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { FileClock, Minus, Pencil, Plus, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import {
  type Column,
  DataTable,
  Empty,
  ErrorAlert,
  Loaded,
  Page,
  Panel,
  StatusBadge,
  sameValue,
  Time,
  useUrlFilters,
  Wrappable,
} from "../ui/index.js";
import { ChangedFields } from "./changed-fields.js";
import { FilterBar } from "./filter-bar.js";
import { ACTIONS, type Change, KINDS, NO_FILTERS, useChanges } from "./queries.js";

const LOOKS = {
  created: { tone: "good", icon: Plus },
  changed: { tone: "info", icon: Pencil },
  removed: { tone: "bad", icon: Minus },
} as const;

const COLUMNS: readonly Column<Change>[] = [
  { heading: "Time", cell: ({ created_at }) => <Time value={created_at} exact /> },
  {
    heading: "Who",
    cell: ({ actor }) => (
      <Wrappable>{actor.kind === "service" ? `${actor.name} (a service)` : actor.name}</Wrappable>
    ),
  },
  {
    heading: "Action",
    cell: ({ action }) => <StatusBadge {...LOOKS[action]}>{ACTIONS[action]}</StatusBadge>,
  },
  {
    heading: "What",
    title: true,
    cell: ({ kind, target }) => (
      <>
        <Text size="sm" fw={550}>
          <Wrappable>{target.name}</Wrappable>
        </Text>
        <Text size="xs" c="dimmed">
          {KINDS[kind]}
        </Text>
      </>
    ),
  },
  { heading: "Details", cell: (change) => <ChangedFields {...change} /> },
];

export function ChangesPage(): ReactNode {
  const [typed, setFilters] = useUrlFilters(NO_FILTERS);
  const [search] = useDebouncedValue(typed.search, 250);
  const filters = { ...typed, search };
  const changes = useChanges(filters);

  const empty = sameValue(filters, NO_FILTERS) ? (
    <Empty icon={FileClock} title="No changes yet">
      Each one shows here as soon as it is made.
    </Empty>
  ) : (
    <Empty icon={SearchX} title="No changes match">
      Try a longer time, or fewer filters.
    </Empty>
  );

  return (
    <Page
      title="Changes"
      description="Who changed members, groups, keys, grants, packs, webhooks and settings. Secrets are masked."
    >
      <FilterBar filters={typed} actors={changes.data?.actors} onChange={setFilters} />
      <Panel flush>
        <Loaded query={changes}>
          {({ items }) =>
            items.length === 0 ? empty : <DataTable rows={items} rowKey={({ id }) => id} columns={COLUMNS} />
          }
        </Loaded>
      </Panel>
      {changes.data && <ErrorAlert error={changes.error} title="The changes could not be loaded" />}
      {changes.hasNextPage && (
        <Group justify="center">
          <Button
            variant="default"
            loading={changes.isFetchingNextPage}
            onClick={() => changes.fetchNextPage()}
          >
            Show older changes
          </Button>
        </Group>
      )}
    </Page>
  );
}
