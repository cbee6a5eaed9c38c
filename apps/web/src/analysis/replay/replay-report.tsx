import { Box, SimpleGrid, Stack, Text } from "@mantine/core";
import type { ReplayReport } from "@rulebench/policy-core/analysis";
import type { ReactNode } from "react";
import { useNames } from "../../tool-rules/wording/use-names.js";
import { DataTable, Panel, Wrappable } from "../../ui/index.js";
import { Examples, type NameOfDecider, type SimulatorRules } from "../examples.js";
import { Figure, Figures, Section } from "../report-parts.js";
import { undecidedCauses } from "./undecided.js";

const MOST_ROWS = 10;

interface BreakdownProps<Row> {
  heading: string;
  rows: readonly Row[];
  name: (row: Row) => string;
}

function Breakdown<Row extends { flipped: number; newly_allowed: number }>({
  heading,
  rows,
  name,
}: BreakdownProps<Row>): ReactNode {
  return (
    <Box miw={0}>
      <Panel flush>
        <DataTable
          label={`Flips by ${heading.toLowerCase()}`}
          rows={rows.slice(0, MOST_ROWS)}
          rowKey={(row) => JSON.stringify(row)}
          columns={[
            { heading, title: true, cell: (row) => <Wrappable>{name(row)}</Wrappable> },
            { heading: "Flips", numeric: true, cell: ({ flipped }) => flipped.toLocaleString("en") },
            {
              heading: "Newly allowed",
              numeric: true,
              cell: ({ newly_allowed }) => newly_allowed.toLocaleString("en"),
            },
          ]}
        />
      </Panel>
      {rows.length > MOST_ROWS && (
        <Text size="xs" c="dimmed" mt={4}>
          and {(rows.length - MOST_ROWS).toLocaleString("en")} more
        </Text>
      )}
    </Box>
  );
}

export function ReplayReportView({
  report,
  nameOf,
  rules,
}: {
  report: ReplayReport;
  nameOf: NameOfDecider;
  rules: SimulatorRules;
}): ReactNode {
  const { members } = useNames();
  const { flipped, newly_allowed, undecided } = report;
  return (
    <Stack>
      <Figures>
        <Figure label="Calls" value={report.total} />
        <Figure label="Unchanged" value={report.unchanged} />
        <Figure label="Flipped" value={flipped} />
        <Figure label="Newly allowed" value={newly_allowed} color={newly_allowed > 0 && "yellow"} />
        <Figure label="Cannot be decided" value={undecided.total}>
          {undecidedCauses(report)}
        </Figure>
      </Figures>
      {flipped > 0 && (
        <>
          <Breakdown
            heading="Rule"
            rows={report.by_rule}
            name={(row) => [...new Set([row.before_rule_id, row.after_rule_id])].map(nameOf).join(" → ")}
          />
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            <Breakdown
              heading="Tool"
              rows={report.by_tool}
              name={({ tool, pack }) => (pack ? `${tool} (${pack})` : tool)}
            />
            <Breakdown
              heading="Person"
              rows={report.by_user}
              name={({ user_id }) => members.get(user_id) ?? user_id}
            />
          </SimpleGrid>
          <Section title="Examples">
            <Examples examples={report.examples} nameOf={nameOf} rules={rules} first={6} />
          </Section>
        </>
      )}
    </Stack>
  );
}
