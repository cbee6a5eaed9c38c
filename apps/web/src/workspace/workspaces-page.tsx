import { Button, Group, Stack, Switch, Text, TextInput } from "@mantine/core";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap, useMe } from "../api/index.js";
import { useSession } from "../api/session.js";
import {
  DataTable,
  EditNotices,
  notifySuccess,
  Page,
  Panel,
  StatusBadge,
  useEdit,
  useOpenForm,
} from "../ui/index.js";
import { useSwitchWorkspace } from "./use-switch-workspace.js";
import { DeleteWorkspaceDialog, NewWorkspaceDialog } from "./workspace-dialogs.js";

export function WorkspacesPage(): ReactNode {
  const me = useMe();
  const all = useSession().data?.all ?? [];
  const switchTo = useSwitchWorkspace();
  const form = useOpenForm("workspace");
  const [deleting, setDeleting] = useState(false);

  return (
    <Page
      title="Workspaces"
      description="Each has its own people, tools and rules. Nothing is shared between them."
      actions={
        <Button leftSection={<Plus size={14} />} onClick={() => form.open()}>
          Create workspace
        </Button>
      }
    >
      <Panel title="This workspace">
        <Settings onDelete={() => setDeleting(true)} />
      </Panel>
      <Panel
        title="Signed in to"
        description="A link or a key of another workspace adds it to this list."
        flush
      >
        <DataTable
          rows={all}
          rowKey={({ workspace }) => workspace.id}
          columns={[
            {
              heading: "Workspace",
              cell: ({ workspace }) => (
                <Text size="sm" fw={550}>
                  {workspace.name}
                </Text>
              ),
            },
            { heading: "Signed in as", cell: ({ name, role }) => `${name} (${role})` },
          ]}
          actions={({ workspace }) =>
            workspace.id === me.workspace.id ? (
              <StatusBadge tone="good" miw="max-content">
                Current
              </StatusBadge>
            ) : (
              <Button
                variant="default"
                size="compact-sm"
                aria-label={`Open ${workspace.name}`}
                onClick={() => switchTo(workspace.id)}
              >
                Open
              </Button>
            )
          }
        />
      </Panel>
      {form.isOpen && <NewWorkspaceDialog onClose={form.close} />}
      {deleting && <DeleteWorkspaceDialog onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function Settings({ onDelete }: { onDelete: () => void }): ReactNode {
  const { name, mocks_enabled, revision } = useMe().workspace;
  const edit = useEdit({
    name: "workspace",
    saved: { name, mocks_enabled },
    revision,
    labels: { mocks_enabled: "Tool mocks" },
    save: (values, { revision }) => unwrap(api.PATCH("/api/v1/workspace", { body: { ...values, revision } })),
    onSaved: () => notifySuccess("Workspace saved."),
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        edit.submit();
      }}
    >
      <Stack>
        <TextInput label="Name" required withAsterisk={false} maw={360} {...edit.field("name")} />
        <Switch
          label="Tool mocks"
          description="Gives agents mocks and a Tool Policy for their simulations."
          checked={edit.values.mocks_enabled}
          onChange={(event) => edit.set({ mocks_enabled: event.currentTarget.checked })}
        />
        <EditNotices edit={edit} />
        <Group justify="space-between">
          <Button
            type="submit"
            variant="default"
            loading={edit.isPending}
            disabled={edit.conflicts.length > 0}
          >
            Save
          </Button>
          <Button variant="subtle" color="red" onClick={onDelete}>
            Delete workspace…
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
