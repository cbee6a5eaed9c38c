import { Anchor, Badge, Divider, Drawer, Group, Stack, Text } from "@mantine/core";
import type { TestResult } from "@rulebench/rule-eval";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, unwrap } from "../../api/index.js";
import { DataTable, Loaded, Panel, Time, useUrlFilters } from "../../ui/index.js";
import { Findings, Prose } from "../findings.js";
import { Pager, pageNumber } from "../pager.js";
import { at, RULES_KEY } from "../queries.js";
import { ResultBadge } from "./result-badge.js";
import { RunBadge, RunSummary, tallyOf } from "./run-summary.js";
import { isUnderWay, POLL_MS, useRuns } from "./runs.js";

function Result({ result }: { result: TestResult }): ReactNode {
  return (
    <Stack gap={6} component="article" aria-label={result.name}>
      <Divider mb={4} />
      <Text size="sm" fw={600} style={{ overflowWrap: "anywhere" }}>
        {result.name}
      </Text>
      <Group gap={6}>
        <ResultBadge {...result} />
        {result.unstable && <Badge color="orange">Unstable</Badge>}
        <Text size="xs" c="dimmed">
          Expected {result.expected_verdict}
        </Text>
      </Group>
      {result.unstable && <Prose label="Verdicts">{result.verdicts.join(", ")}</Prose>}
      {result.error ? <Prose>{result.error}</Prose> : <Findings of={result} />}
    </Stack>
  );
}

function RunReport({ id }: { id: string }): ReactNode {
  const report = useQuery({
    queryKey: [RULES_KEY, "run", id],
    queryFn: () => unwrap(api.GET("/api/v1/test-runs/{id}", at(id))),
    refetchInterval: ({ state }) => (state.data && isUnderWay(state.data) ? POLL_MS : false),
  });
  return (
    <Loaded query={report}>
      {(run) => (
        <Stack gap="sm">
          <Group>
            <RunSummary run={run} />
          </Group>
          {run.results
            .toSorted((one, other) => Number(one.passing) - Number(other.passing))
            .map((result) => (
              <Result key={result.case_id} result={result} />
            ))}
        </Stack>
      )}
    </Loaded>
  );
}

export function RunHistory({ ruleId }: { ruleId: string }): ReactNode {
  const [filters, setFilters] = useUrlFilters({ page: "1", run: "" });
  const runs = useRuns(ruleId, pageNumber(filters.page));
  if (runs.data?.total === 0) return null;
  return (
    <Panel title="Run history" flush>
      <Loaded query={runs}>
        {(page) => (
          <>
            <DataTable
              rows={page.items}
              rowKey={({ id }) => id}
              columns={[
                {
                  heading: "Run",
                  cell: ({ id, created_at }) => (
                    <Anchor component="button" type="button" onClick={() => setFilters({ run: id })}>
                      <Time value={created_at} exact />
                    </Anchor>
                  ),
                },
                { heading: "Result", cell: (run) => <RunBadge run={run} /> },
                {
                  heading: "Cases",
                  cell: (run) => tallyOf(run) + (run.repeat > 1 ? `; each judged ${run.repeat} times` : ""),
                },
                { heading: "Rule revision", cell: ({ rule_revision }) => rule_revision },
                { heading: "By", cell: ({ author }) => author.name },
              ]}
            />
            <Pager of={page} onChange={(page) => setFilters({ page: String(page) })} />
          </>
        )}
      </Loaded>
      <Drawer
        title="Test run"
        size="lg"
        opened={filters.run !== ""}
        onClose={() => setFilters({ run: null })}
      >
        {filters.run && <RunReport id={filters.run} />}
      </Drawer>
    </Panel>
  );
}
