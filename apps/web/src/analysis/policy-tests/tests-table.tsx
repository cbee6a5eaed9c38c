import { Menu, Text } from "@mantine/core";
import type { PolicyTestResult } from "@rulebench/policy-core/analysis";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { FlaskConical, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { simulatorLink } from "../../simulator/simulator-link.js";
import { ConfirmDialog, DataTable, EFFECT_LOOKS, RowMenu, StatusBadge } from "../../ui/index.js";
import { CallSummary } from "../call-summary.js";
import type { NameOfDecider } from "../examples.js";
import { type SavedTest, TESTS_KEY } from "../queries.js";
import { TestDialog } from "./test-dialog.js";

interface TestsTableProps {
  results: readonly PolicyTestResult<SavedTest>[];
  nameOf: NameOfDecider;
  /** Whether the results are for the unsaved rules. */
  draft: boolean;
}

export function TestsTable({ results, nameOf, draft }: TestsTableProps): ReactNode {
  const [editing, setEditing] = useState<SavedTest>();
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
              <StatusBadge tone={passed ? "good" : "bad"} w="max-content">
                {passed ? "Passes" : "Fails"}
              </StatusBadge>
            ),
          },
          {
            heading: "Test",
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
              to={simulatorLink({ ...test.call, draft })}
              leftSection={<FlaskConical size={14} />}
            >
              Open in Simulator
            </Menu.Item>
            <Menu.Item leftSection={<Pencil size={14} />} onClick={() => setEditing(test)}>
              Edit
            </Menu.Item>
            <Menu.Item color="red" leftSection={<Trash2 size={14} />} onClick={() => setDeleting(test)}>
              Delete
            </Menu.Item>
          </RowMenu>
        )}
      />
      {editing && <TestDialog test={editing} onClose={() => setEditing(undefined)} />}
      {deleting && <DeleteDialog test={deleting} onClose={() => setDeleting(undefined)} />}
    </>
  );
}

function DeleteDialog({ test: { id, name }, onClose }: { test: SavedTest; onClose: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const remove = useMutation({
    mutationFn: () => unwrap(api.DELETE("/api/v1/policy-tests/{id}", { params: { path: { id } } })),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: TESTS_KEY }).then(onClose),
  });
  return (
    <ConfirmDialog
      title="Delete this test?"
      confirmLabel="Delete"
      danger
      loading={remove.isPending}
      error={remove.error}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      “{name}” will no longer be checked before each save.
    </ConfirmDialog>
  );
}
