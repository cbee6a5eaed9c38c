import { Anchor, Group, Menu, Text } from "@mantine/core";
import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Reply, unwrap } from "../../api/index.js";
import { DataTable, OutOfDateBadge, RemovalDialog, RowMenu, Wrappable } from "../../ui/index.js";
import { VerdictBadge } from "../badges.js";
import { ResultBadge } from "./result-badge.js";
import { TestCaseDialog } from "./test-case-dialog.js";

type StoredCase = Reply<"get", "/api/v1/rules/{id}/test-cases">[number];

const PATH = "/api/v1/rules/{id}/test-cases/{case_id}";
const SOURCES = { manual: "Manual", historical: "Historical", generated: "Generated" };

const paramsOf = ({ id, rule_id }: StoredCase): { path: { id: string; case_id: string } } => ({
  path: { id: rule_id, case_id: id },
});

function LastResult({
  of: { passing, last_result, stale, last_error, last_reasoning },
}: {
  of: StoredCase;
}): ReactNode {
  if (passing === null)
    return (
      <Text size="sm" c="dimmed">
        Not run
      </Text>
    );
  return (
    <>
      <Group gap={4}>
        <ResultBadge passing={passing} actual_verdict={last_result} />
        {stale && <OutOfDateBadge />}
      </Group>
      {!passing && (
        <Text size="xs" c="dimmed" lineClamp={3} maw={340} mt={3}>
          {last_error ?? last_reasoning}
        </Text>
      )}
    </>
  );
}

export function CaseTable({ cases, mayEdit }: { cases: StoredCase[]; mayEdit: boolean }): ReactNode {
  const [editingId, setEditingId] = useState<string>();
  const editing = cases.find(({ id }) => id === editingId);
  const [deleting, setDeleting] = useState<StoredCase>();
  const name = (testCase: StoredCase): ReactNode => (
    <>
      {mayEdit ? (
        <Anchor component="button" type="button" fw={550} ta="left" onClick={() => setEditingId(testCase.id)}>
          <Wrappable>{testCase.name}</Wrappable>
        </Anchor>
      ) : (
        <Text size="sm" fw={550}>
          <Wrappable>{testCase.name}</Wrappable>
        </Text>
      )}
      <Text size="xs" c="dimmed" ff="monospace" truncate w={0} miw="100%">
        {testCase.sample_input.slice(0, 200)}
      </Text>
    </>
  );
  const source = ({ source, model_labelled }: StoredCase): ReactNode => (
    <Text component="div" size="sm" miw="max-content">
      {SOURCES[source]}
      {model_labelled && (
        <Text size="xs" c="dimmed">
          Model-labelled
        </Text>
      )}
    </Text>
  );
  return (
    <>
      <DataTable
        rows={cases}
        rowKey={({ id }) => id}
        columns={[
          { heading: "Name", cell: name },
          { heading: "Type", cell: ({ input_type }) => input_type },
          { heading: "Source", cell: source },
          {
            heading: "Expected",
            cell: ({ expected_verdict }) => <VerdictBadge verdict={expected_verdict} />,
          },
          { heading: "Last result", cell: (testCase) => <LastResult of={testCase} /> },
        ]}
        actions={
          mayEdit
            ? (testCase) => (
                <RowMenu name={testCase.name}>
                  <Menu.Item leftSection={<Pencil size={14} />} onClick={() => setEditingId(testCase.id)}>
                    Edit
                  </Menu.Item>
                  <Menu.Item
                    color="red"
                    leftSection={<Trash2 size={14} />}
                    onClick={() => setDeleting(testCase)}
                  >
                    Delete
                  </Menu.Item>
                </RowMenu>
              )
            : undefined
        }
      />
      {editing && (
        <TestCaseDialog
          title="Edit test case"
          note={
            editing.model_labelled
              ? "A model chose this expected verdict. Saving says that you agree with it."
              : undefined
          }
          keptAs={editing.id}
          initial={editing}
          save={(values, { revision }) =>
            unwrap(api.PATCH(PATH, { params: paramsOf(editing), body: { ...values, revision } }))
          }
          onClose={() => setEditingId(undefined)}
        />
      )}
      {deleting && (
        <RemovalDialog
          title="Delete this test case?"
          confirmLabel="Delete"
          remove={() => unwrap(api.DELETE(PATH, { params: paramsOf(deleting) }))}
          onClose={() => setDeleting(undefined)}
        >
          “{deleting.name}” is left out of later runs. Earlier runs keep its results.
        </RemovalDialog>
      )}
    </>
  );
}
