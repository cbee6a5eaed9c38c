import { Button, Group, Text } from "@mantine/core";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { PermissionsPage } from "../../permissions/permissions-page.js";
import { DataTable, Empty, ErrorAlert, Loaded, Panel, StatusBadge, Time } from "../../ui/index.js";
import { type SavedRules, savedRulesQuery } from "../queries.js";
import { RestoreDialog, RevisionDialog } from "./revision-dialogs.js";
import { type Revision, summarise } from "./summary.js";

export function RevisionsPage(): ReactNode {
  return (
    <PermissionsPage>
      <Loaded query={useQuery(savedRulesQuery)}>{(saved) => <Revisions saved={saved} />}</Loaded>
    </PermissionsPage>
  );
}

function Revisions({ saved }: { saved: SavedRules }): ReactNode {
  const [dialog, setDialog] = useState<{ kind: "view" | "restore"; revision: number }>();
  const close = (): void => setDialog(undefined);
  const revisions = useInfiniteQuery({
    queryKey: ["tool-rule-revisions", saved.revision],
    queryFn: ({ pageParam: before }) =>
      unwrap(api.GET("/api/v1/tool-rules/revisions", { params: { query: { before, limit: 50 } } })),
    initialPageParam: saved.revision + 1,
    getNextPageParam: (page) => page.next_before,
    placeholderData: keepPreviousData,
  });

  const actions = ({ revision }: Revision): ReactNode => (
    <Group gap={6} wrap="nowrap">
      <Button
        variant="default"
        size="compact-sm"
        aria-label={`View revision ${revision}`}
        onClick={() => setDialog({ kind: "view", revision })}
      >
        View
      </Button>
      {revision === saved.revision ? (
        <StatusBadge tone="good">In force</StatusBadge>
      ) : (
        <Button
          variant="default"
          size="compact-sm"
          aria-label={`Restore revision ${revision}`}
          onClick={() => setDialog({ kind: "restore", revision })}
        >
          Restore…
        </Button>
      )}
    </Group>
  );

  if (saved.revision === 0) {
    return (
      <Panel flush>
        <Empty icon={History} title="No revisions yet">
          Each save of the tool rules is kept here, with who changed what.
        </Empty>
      </Panel>
    );
  }
  return (
    <>
      <Panel flush>
        <Loaded query={revisions}>
          {({ pages }) => (
            <DataTable
              rows={pages.flatMap(({ items }) => items)}
              rowKey={({ revision }) => revision}
              columns={COLUMNS}
              actions={actions}
            />
          )}
        </Loaded>
      </Panel>
      <ErrorAlert error={revisions.isFetchNextPageError && revisions.error} />
      {revisions.hasNextPage && (
        <Button
          variant="default"
          mx="auto"
          loading={revisions.isFetchingNextPage}
          onClick={() => revisions.fetchNextPage()}
        >
          Show older
        </Button>
      )}
      {dialog?.kind === "view" && <RevisionDialog revision={dialog.revision} onClose={close} />}
      {dialog?.kind === "restore" && (
        <RestoreDialog revision={dialog.revision} saved={saved} onClose={close} />
      )}
    </>
  );
}

const COLUMNS = [
  { heading: "Revision", cell: ({ revision }: Revision) => revision },
  {
    heading: "Changes",
    cell: ({ changes, note }: Revision) => (
      <>
        {summarise(changes)}
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      </>
    ),
  },
  { heading: "By", cell: ({ author }: Revision) => author.name },
  { heading: "When", cell: ({ created_at }: Revision) => <Time value={created_at} /> },
];
