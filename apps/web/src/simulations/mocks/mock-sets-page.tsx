import { Anchor, Button, Menu } from "@mantine/core";
import { Plus, Trash2, VenetianMask } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { may, useCurrentAgent } from "../../agents/current-agent.js";
import { api, unwrap } from "../../api/index.js";
import {
  count,
  DataTable,
  Empty,
  Identifier,
  Loaded,
  Page,
  Panel,
  RemovalDialog,
  RowMenu,
  Time,
} from "../../ui/index.js";
import { type SavedMockSet, useMockSets, useScenarios } from "../queries.js";

export function MockSetsPage(): ReactNode {
  const agent = useCurrentAgent();
  const canEdit = may(agent, "edit");
  const sets = useMockSets();
  const scenarios = useScenarios().data;
  const [doomed, setDoomed] = useState<SavedMockSet>();

  function usesOf({ id }: SavedMockSet): string | undefined {
    const users = scenarios?.filter((each) =>
      [each, ...each.steps].some((part) => part.mock_set_ids.includes(id)),
    );
    return users && (users.length > 0 ? count(users.length, "scenario") : "No scenario");
  }

  const table = (rows: SavedMockSet[]): ReactNode => (
    <DataTable
      rows={rows}
      rowKey={({ id }) => id}
      columns={[
        {
          heading: "Mock set",
          cell: ({ id, name }) => (
            <Anchor component={Link} to={id} size="sm" fw={550}>
              {name}
            </Anchor>
          ),
        },
        {
          heading: "Mocks",
          cell: ({ mocks }) => (
            <>
              {count(mocks.length, "mock")}
              <Identifier size="xs" c="dimmed" lineClamp={2} maw={380}>
                {[...new Set(mocks.map(({ tool }) => tool))].join(", ")}
              </Identifier>
            </>
          ),
        },
        { heading: "Used by", cell: usesOf },
        { heading: "Changed", cell: ({ updated_at }) => <Time value={updated_at} /> },
      ]}
      actions={(set) =>
        canEdit && (
          <RowMenu name={set.name}>
            <Menu.Item color="red" leftSection={<Trash2 size={14} />} onClick={() => setDoomed(set)}>
              Delete
            </Menu.Item>
          </RowMenu>
        )
      }
    />
  );

  return (
    <Page
      title="Tool Mocks"
      description="Answers that stand in for this agent's tools. A set does nothing until a scenario or one of its steps uses it."
      actions={
        canEdit && (
          <Button component={Link} to="new" leftSection={<Plus size={14} />}>
            New mock set
          </Button>
        )
      }
    >
      <Panel flush>
        <Loaded query={sets}>
          {(rows) =>
            rows.length > 0 ? (
              table(rows)
            ) : (
              <Empty icon={VenetianMask} title="No mock sets yet">
                Start one from a tool's schema, from a call in Tool History or from a past run.
              </Empty>
            )
          }
        </Loaded>
      </Panel>
      {doomed && (
        <RemovalDialog
          title={`Delete ${doomed.name}?`}
          confirmLabel="Delete"
          onClose={() => setDoomed(undefined)}
          remove={() =>
            unwrap(
              api.DELETE("/api/v1/agents/{agent_id}/mock-sets/{id}", {
                params: { path: { agent_id: agent.id, id: doomed.id } },
              }),
            )
          }
        >
          Past runs keep their own copy of it.
        </RemovalDialog>
      )}
    </Page>
  );
}
