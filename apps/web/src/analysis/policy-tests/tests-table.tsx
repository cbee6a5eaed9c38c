import { Menu, Text } from "@mantine/core";
import type { PolicyTestResult } from "@rulebench/policy-core/analysis";
import { FlaskConical, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { simulatorLink } from "../../simulator/simulator-link.js";
import { DataTable, EFFECT_LOOKS, RemovalDialog, RowMenu, StatusBadge } from "../../ui/index.js";
import { CallSummary } from "../call-summary.js";
import type { NameOfDecider } from "../examples.js";
import type { SavedTest } from "../queries.js";

interface TestsTableProps {
  results: readonly PolicyTestResult<SavedTest>[];
  nameOf: NameOfDecider;
  /** Whether the results are for the unsaved rules. */
  draft: boolean;
  onEdit: (test: SavedTest) => void;
}

export function TestsTable({ results, nameOf, draft, onEdit }: TestsTableProps): ReactNode {
  const [deleting, setDeleting] = useState<SavedTest>();
  const inWords = ({ effect, rule_id }: SavedTest["expect"]): string =>
    `${EFFECT_LOOKS[effect].decided}${rule_id === undefined ? "" : ` by ${nameOf(rule_id)}`}`;

  return (
    <>
      <DataTable
        rows={results}
        rowKey={({ test }) => test.id}
        columns={[
          {
            heading: "Result",
            cell: ({ passed }) => (
              <StatusBadge tone={passed ? "good" : "bad"}>{passed ? "Passes" : "Fails"}</StatusBadge>
            ),
          },
          {
            heading: "Test",
            title: true,
            cell: ({ test }) => (
              <>
                <Text size="sm" fw={550}>
                  {test.name}
                </Text>
                <CallSummary call={test.call} />
              </>
            ),
          },
          {
            heading: "Expected",
            cell: ({ test, passed, decision, message }) => (
              <>
                <Text size="sm">{inWords(test.expect)}</Text>
                {!passed && (
                  <Text size="sm" c="red">
                    {decision ? `Got: ${inWords(decision)}` : message}
                  </Text>
                )}
              </>
            ),
          },
        ]}
        actions={({ test }) => (
          <RowMenu name={test.name}>
            <Menu.Item
              component={Link}
              to={simulatorLink({ ...test.call, memory: test.memory, draft })}
              leftSection={<FlaskConical size={14} />}
            >
              Open in Simulator
            </Menu.Item>
            <Menu.Item leftSection={<Pencil size={14} />} onClick={() => onEdit(test)}>
              Edit
            </Menu.Item>
            <Menu.Item color="red" leftSection={<Trash2 size={14} />} onClick={() => setDeleting(test)}>
              Delete
            </Menu.Item>
          </RowMenu>
        )}
      />
      {deleting && (
        <RemovalDialog
          title="Delete this test?"
          confirmLabel="Delete"
          remove={() =>
            unwrap(api.DELETE("/api/v1/policy-tests/{id}", { params: { path: { id: deleting.id } } }))
          }
          onClose={() => setDeleting(undefined)}
        >
          “{deleting.name}” will no longer be checked before each save.
        </RemovalDialog>
      )}
    </>
  );
}
