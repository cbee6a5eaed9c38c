import { TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { restartApp } from "../api/client.js";
import { api, type Reply, unwrap, useMe } from "../api/index.js";
import { ConfirmDialog, EditDialog, useAction, useEdit } from "../ui/index.js";
import { SecretDialog } from "./secret-dialog.js";

export function NewWorkspaceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [created, setCreated] = useState<Reply<"post", "/api/v1/workspaces">>();
  const edit = useEdit({
    name: "new-workspace",
    saved: { name: "" },
    save: ({ name }) => unwrap(api.POST("/api/v1/workspaces", { body: { name: name.trim() } })),
    onSaved: setCreated,
  });
  if (created) {
    return (
      <SecretDialog
        title={`Your key to ${created.workspace.name}`}
        label="Key"
        secret={created.key}
        onClose={() => restartApp("/")}
      >
        You are its admin, and this key is your way back in after signing out. Copy it now: it cannot be shown
        again.
      </SecretDialog>
    );
  }
  return (
    <EditDialog edit={edit} title="Create a workspace" confirmLabel="Create workspace" onClose={onClose}>
      <TextInput
        label="Name"
        description="It starts empty, and blocks every call until it has rules."
        required
        withAsterisk={false}
        data-autofocus
        {...edit.field("name")}
      />
    </EditDialog>
  );
}

export function DeleteWorkspaceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { workspace } = useMe();
  const [name, setName] = useState("");
  const removal = useAction({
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
