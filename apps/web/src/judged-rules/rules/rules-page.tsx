import { Anchor, Button, Group, Select, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { MODALITIES, RULE_STATUSES, SEVERITIES } from "@rulebench/rule-eval";
import { Plus, Scale, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import {
  DataTable,
  Empty,
  Identifier,
  Loaded,
  Page,
  Panel,
  SearchInput,
  Time,
  useUrlFilters,
} from "../../ui/index.js";
import { RuleBadges, RuleStatusBadge } from "../badges.js";
import { Pager, pageNumber } from "../pager.js";
import { type JudgedRule, useRuleSearch } from "../queries.js";

const COLUMNS = [
  {
    heading: "Statement",
    cell: ({ id, statement, tags }: JudgedRule) => (
      <>
        <Anchor component={Link} to={`/rules/${id}`} fw={550} lineClamp={3} maw={560}>
          {statement}
        </Anchor>
        <Text size="xs" c="dimmed" lineClamp={1}>
          {tags.join(", ")}
        </Text>
      </>
    ),
  },
  {
    heading: "Modality and severity",
    cell: ({ modality, severity }: JudgedRule) => <RuleBadges rule={{ modality, severity }} />,
  },
  { heading: "Status", cell: ({ status }: JudgedRule) => <RuleStatusBadge status={status} /> },
  {
    heading: "Scope",
    cell: ({ scope }: JudgedRule) => (
      <Text size="xs" c="dimmed" lineClamp={3} maw={260}>
        {scope.length > 0 ? <Identifier>{scope.join(", ")}</Identifier> : "Everywhere"}
      </Text>
    ),
  },
  { heading: "Edited", cell: ({ updated_at }: JudgedRule) => <Time value={updated_at} /> },
];

export function RulesPage(): ReactNode {
  const [filters, setFilters] = useUrlFilters({
    search: "",
    modality: "",
    severity: "",
    status: "",
    page: "1",
  });
  const [query] = useDebouncedValue(filters.search, 150);
  const search = useRuleSearch({
    query,
    modality: MODALITIES.find((word) => word === filters.modality),
    severity: SEVERITIES.find((word) => word === filters.severity),
    status: RULE_STATUSES.find((word) => word === filters.status),
    page: pageNumber(filters.page),
  });
  const isFiltered = Boolean(query || filters.modality || filters.severity || filters.status);

  const filter = (name: "modality" | "severity" | "status", words: readonly string[]): ReactNode => (
    <Select
      w={150}
      clearable
      aria-label={`Filter by ${name}`}
      placeholder={`Any ${name}`}
      data={words}
      value={filters[name] || null}
      onChange={(word) => setFilters({ [name]: word, page: null })}
    />
  );
  const nothing = isFiltered ? (
    <Empty icon={SearchX} title="No rule matches these filters" />
  ) : (
    <Empty icon={Scale} title="No rules yet">
      Write a rule as a sentence, pin it with test cases, and put it in force when it behaves.
    </Empty>
  );

  return (
    <Page
      title="Rules"
      description="Plain-language rules that a model applies to code changes, scenarios and tool calls."
      actions={
        <Button component={Link} to="/rules/new" leftSection={<Plus size={14} />}>
          New rule
        </Button>
      }
    >
      <Group gap="xs">
        <SearchInput
          label="Search rules"
          maxLength={500}
          value={filters.search}
          onChange={(search) => setFilters({ search, page: null })}
        />
        {filter("modality", MODALITIES)}
        {filter("severity", SEVERITIES)}
        {filter("status", RULE_STATUSES)}
      </Group>
      <Panel flush>
        <Loaded query={search}>
          {(found) => (
            <>
              {found.total === 0 ? (
                nothing
              ) : (
                <DataTable
                  rows={found.items.map(({ rule }) => rule)}
                  rowKey={({ id }) => id}
                  columns={COLUMNS}
                />
              )}
              <Pager of={found} onChange={(page) => setFilters({ page: String(page) })} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
