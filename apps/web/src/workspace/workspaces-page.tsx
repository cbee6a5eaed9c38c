import { Button, Group, Stack, Switch, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { restartApp } from "../api/client.js";
import { api, unwrap, useMe } from "../api/index.js";
import { useSession } from "../api/session.js";
import {
  ConfirmDialog,
  DataTable,
  ErrorAlert,
  notifySuccess,
  Page,
  Panel,
  StatusBadge,
  useChange,
} from "../ui/index.js";
import { SecretDialog } from "./secret-dialog.js";
import { useSwitchWorkspace } from "./use-switch-workspace.js";

export function WorkspacesPage(): ReactNode {
  const me = useMe();
  const all = useSession().data?.all ?? [];
  const switchTo = useSwitchWorkspace();
  const [dialog, setDialog] = useState<"create" | "delete">();
  const close = (): void => setDialog(undefined);

  return (
    <Page
      title="Workspaces"
      description="Each has its own people, tools and rules. Nothing is shared between them."
      actions={
        <Button leftSection={<Plus size={14} />} onClick={() => setDialog("create")}>
          Create workspace
        </Button>
      }
    >
      <Panel title="This workspace">
        <Settings onDelete={() => setDialog("delete")} />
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
      {dialog === "create" && <NewWorkspaceDialog onClose={close} />}
      {dialog === "delete" && <DeleteWorkspaceDialog onClose={close} />}
    </Page>
  );
}

function Settings({ onDelete }: { onDelete: () => void }): ReactNode {
  const { name, mocks_enabled } = useMe().workspace;
  const form = useForm({ initialValues: { name, mocks_enabled } });
  const save = useChange(
    () => unwrap(api.PATCH("/api/v1/workspace", { body: form.values })),
    () => notifySuccess("Workspace saved."),
  );
  return (
    <form onSubmit={form.onSubmit(() => save.mutate())}>
      <Stack>
        <TextInput label="Name" required withAsterisk={false} maw={360} {...form.getInputProps("name")} />
        <Switch
          label="Tool mocks"
          description="Gives agents mocks and a Tool Policy for their simulations."
          {...form.getInputProps("mocks_enabled", { type: "checkbox" })}
        />
        <ErrorAlert error={save.error} />
        <Group justify="space-between">
          <Button type="submit" variant="default" loading={save.isPending}>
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

function NewWorkspaceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState("");
  const create = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/workspaces", { body: { name: name.trim() } })),
  });
  if (create.data) {
    return (
      <SecretDialog
        title={`Your key to ${create.data.workspace.name}`}
        label="Key"
        secret={create.data.key}
        onClose={() => restartApp("/")}
      >
        You are its admin, and this key is your way back in after signing out. Copy it now: it cannot be shown
        again.
      </SecretDialog>
    );
  }
  return (
    <ConfirmDialog
      title="Create a workspace"
      confirmLabel="Create workspace"
      loading={create.isPending}
      error={create.error}
      onConfirm={create.mutate}
      onClose={onClose}
    >
      <TextInput
        label="Name"
        description="It starts empty, and blocks every call until it has rules."
        required
        withAsterisk={false}
        data-autofocus
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
      />
    </ConfirmDialog>
  );
}

function DeleteWorkspaceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { workspace } = useMe();
  const [name, setName] = useState("");
  const removal = useMutation({
    mutationFn: () => unwrap(api.DELETE("/api/v1/workspace", { params: { query: { name } } })),
    onSuccess: () => restartApp("/"),
  });
  return (
    <ConfirmDialog
      title={`Delete ${workspace.name}?`}
      confirmLabel="Delete workspace"
      danger
      disabled={name !== workspace.name}
      loading={removal.isPending}
      error={removal.error}
      onConfirm={removal.mutate}
      onClose={onClose}
    >
      Its people, keys, tools, rules, agents and history are deleted with it. This cannot be undone.
      <TextInput
        mt="md"
        label="Type its name to confirm"
        data-autofocus
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
      />
    </ConfirmDialog>
  );
}
