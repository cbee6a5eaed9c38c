import { Anchor, Button, Checkbox, Group, Menu, Select } from "@mantine/core";
import { Copy, ListChecks, Play, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { may, useCurrentAgent } from "../../agents/current-agent.js";
import { api, type RequestBody, unwrap } from "../../api/index.js";
import {
  DataTable,
  Empty,
  ErrorAlert,
  Loaded,
  Page,
  Panel,
  RemovalDialog,
  RowMenu,
  SearchInput,
  useUrlFilters,
} from "../../ui/index.js";
import { type SavedScenario, useScenarios } from "../queries.js";
import { useQueueRun } from "../runs/use-queue-run.js";
import { VersionSwitch } from "../version-switch.js";
import { ScenarioContents } from "./scenario-contents.js";
import { categoriesOf } from "./scenario-draft.js";

type Choice = Omit<RequestBody<"post", "/api/v1/agents/{agent_id}/runs">, "version">;

const idsOf = (scenarios: SavedScenario[]): Choice => ({ scenario_ids: scenarios.map(({ id }) => id) });

export function ScenariosPage(): ReactNode {
  const agent = useCurrentAgent();
  const [canRun, canEdit] = [may(agent, "execute"), may(agent, "edit")];
  const path = { agent_id: agent.id };
  const scenarios = useScenarios();
  const [filters, setFilters] = useUrlFilters({ search: "", category: "", version: "draft" });
  const [ticked, setTicked] = useState<string[]>([]);
  const [doomed, setDoomed] = useState<SavedScenario>();
  const version = agent.published && filters.version === "published" ? "published" : "draft";
  const run = useQueueRun((choice: Choice) =>
    unwrap(api.POST("/api/v1/agents/{agent_id}/runs", { params: { path }, body: { ...choice, version } })),
  );

  const search = filters.search.trim().toLowerCase();
  const shown = (scenarios.data ?? []).filter(
    ({ name, category }) =>
      name.toLowerCase().includes(search) && (filters.category || category) === category,
  );
  const selected = shown.filter(({ id }) => ticked.includes(id));

  /** The button never runs a scenario that the filters hide. */
  function whatRuns(): [label: string, choice: Choice] {
    if (selected.length > 0) return [`Run ${selected.length} selected`, idsOf(selected)];
    if (search) return [`Run ${shown.length} shown`, idsOf(shown)];
    return filters.category ? ["Run category", { category: filters.category }] : ["Run all", {}];
  }
  const [runLabel, choice] = whatRuns();

  const nameCell = ({ id, name }: SavedScenario): ReactNode => (
    <Group gap="sm" wrap="nowrap">
      {canRun && (
        <Checkbox
          size="xs"
          aria-label={`Select ${name}`}
          checked={ticked.includes(id)}
          onChange={({ currentTarget }) =>
            setTicked(currentTarget.checked ? [...ticked, id] : ticked.filter((each) => each !== id))
          }
        />
      )}
      <Anchor component={Link} to={id} size="sm" fw={550}>
        {name}
      </Anchor>
    </Group>
  );
  const actions = (scenario: SavedScenario): ReactNode => (
    <RowMenu name={scenario.name}>
      <Menu.Item
        leftSection={<Play size={14} />}
        disabled={run.isPending}
        onClick={() => run.mutate(idsOf([scenario]))}
      >
        Run
      </Menu.Item>
      {canEdit && (
        <>
          <Menu.Item
            component={Link}
            to="new"
            state={{ copy: { ...scenario, name: `Copy of ${scenario.name}` } }}
            leftSection={<Copy size={14} />}
          >
            Duplicate
          </Menu.Item>
          <Menu.Item color="red" leftSection={<Trash2 size={14} />} onClick={() => setDoomed(scenario)}>
            Delete
          </Menu.Item>
        </>
      )}
    </RowMenu>
  );

  function list(all: SavedScenario[]): ReactNode {
    if (all.length === 0) {
      return (
        <Empty icon={ListChecks} title="No scenarios yet">
          A scenario is a few messages to the agent, with what must and must not happen after each.
        </Empty>
      );
    }
    if (shown.length === 0) return <Empty title="No scenarios match" />;
    return (
      <DataTable
        rows={shown}
        rowKey={({ id }) => id}
        columns={[
          { heading: "Scenario", cell: nameCell },
          { heading: "Category", cell: ({ category }) => category },
          { heading: "Contents", cell: (scenario) => <ScenarioContents {...scenario} /> },
        ]}
        actions={canRun ? actions : undefined}
      />
    );
  }

  return (
    <Page
      title="Scenarios"
      description="Conversations that test this agent end to end. Nothing real is touched unless the tool policy or the scenario allows it."
      actions={
        canEdit && (
          <Button
            component={Link}
            to="new"
            variant={scenarios.data?.length ? "default" : "filled"}
            leftSection={<Plus size={14} />}
          >
            New scenario
          </Button>
        )
      }
    >
      {!!scenarios.data?.length && (
        <Group gap="xs">
          <SearchInput
            label="Search scenarios"
            w={240}
            value={filters.search}
            onChange={(text) => setFilters({ search: text })}
          />
          <Select
            aria-label="Category"
            placeholder="All categories"
            clearable
            w={180}
            mr="auto"
            data={categoriesOf(scenarios.data)}
            value={filters.category || null}
            onChange={(category) => setFilters({ category })}
          />
          {canRun && agent.published && (
            <VersionSwitch value={version} onChange={(changed) => setFilters({ version: changed })} />
          )}
          {canRun && (
            <Button
              leftSection={<Play size={14} />}
              loading={run.isPending}
              disabled={shown.length === 0}
              onClick={() => run.mutate(choice)}
            >
              {runLabel}
            </Button>
          )}
        </Group>
      )}
      <ErrorAlert error={run.error} title="The run was not started" />
      <Panel flush>
        <Loaded query={scenarios}>{list}</Loaded>
      </Panel>
      {doomed && (
        <RemovalDialog
          title={`Delete ${doomed.name}?`}
          confirmLabel="Delete"
          onClose={() => setDoomed(undefined)}
          remove={() =>
            unwrap(
              api.DELETE("/api/v1/agents/{agent_id}/scenarios/{id}", {
                params: { path: { ...path, id: doomed.id } },
              }),
            )
          }
        >
          Its results in past runs are kept.
        </RemovalDialog>
      )}
    </Page>
  );
}
