import { Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useOutletContext } from "react-router";
import { api, type Reply, unwrap } from "../../api/index.js";
import { DataTable, Loaded, Panel, Time, useUrlFilters } from "../../ui/index.js";
import { Prose } from "../findings.js";
import { Pager, pageNumber } from "../pager.js";
import { type JudgedRule, RULES_KEY } from "../queries.js";
import { FIELD_LABELS, FIELDS } from "./rule-content.js";

type Revision = Reply<"get", "/api/v1/rules/{id}/revisions">["items"][number];

function Changes({ of }: { of: Revision }): ReactNode {
  const shown = FIELDS.filter((field) =>
    of.revision === 1 ? of[field].length > 0 : of.changed.includes(field),
  );
  return (
    <Stack gap={2} maw={760}>
      {shown.map((field) => (
        <Prose key={field} label={FIELD_LABELS[field]}>
          {[of[field]].flat().join("; ") || "(none)"}
        </Prose>
      ))}
      {of.note && (
        <Text size="xs" c="dimmed">
          {of.note}
        </Text>
      )}
    </Stack>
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
                { heading: "Set to", cell: (revision) => <Changes of={revision} /> },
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
