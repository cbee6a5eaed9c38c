import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useOutletContext } from "react-router";
import { api, type Reply, unwrap } from "../../api/index.js";
import { DataTable, Loaded, Panel, Time, useUrlFilters } from "../../ui/index.js";
import { Pager, pageNumber } from "../pager.js";
import { type JudgedRule, RULES_KEY } from "../queries.js";
import { RuleValues } from "./rule-values.js";

type Revision = Reply<"get", "/api/v1/rules/{id}/revisions">["items"][number];

function Changes({ of }: { of: Revision }): ReactNode {
  return (
    <>
      <RuleValues rule={of} only={of.revision === 1 ? undefined : of.changed} />
      <Text size="xs" c="dimmed">
        {of.note}
      </Text>
    </>
  );
}

export function RevisionsTab(): ReactNode {
  const { id } = useOutletContext<JudgedRule>();
  const [filters, setFilters] = useUrlFilters({ page: "1" });
  const params = { path: { id }, query: { page: pageNumber(filters.page) } };
  const revisions = useQuery({
    queryKey: [RULES_KEY, id, "revisions", params.query],
    queryFn: () => unwrap(api.GET("/api/v1/rules/{id}/revisions", { params })),
  });
  return (
    <Panel flush>
      <Loaded query={revisions}>
        {(page) => (
          <>
            <DataTable
              rows={page.items}
              rowKey={({ revision }) => revision}
              columns={[
                { heading: "Revision", cell: ({ revision }) => revision },
                { heading: "Set to", title: true, cell: (revision) => <Changes of={revision} /> },
                { heading: "By", cell: ({ author }) => author.name },
                { heading: "When", cell: ({ created_at }) => <Time value={created_at} /> },
              ]}
            />
            <Pager of={page} onChange={(page) => setFilters({ page: String(page) })} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
