import { Button, Radio, Stack, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Ban, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Reply, unwrap, useMe, useMembers } from "../api/index.js";
import { MemberPicker } from "../pickers/index.js";
import {
  ConfirmDialog,
  DataTable,
  Loaded,
  Page,
  Panel,
  RemovalDialog,
  StatusBadge,
  Time,
  useChange,
} from "../ui/index.js";
import { SecretDialog } from "./secret-dialog.js";

type Key = Reply<"get", "/api/v1/keys">["items"][number];
type Dialog = { kind: "create" } | { kind: "revoke"; key: Key };

export function KeysPage(): ReactNode {
  const keys = useQuery({ queryKey: ["keys"], queryFn: () => unwrap(api.GET("/api/v1/keys")) });
  const names = new Map(useMembers().data?.map(({ id, name }) => [id, name]));
  const [dialog, setDialog] = useState<Dialog>();
  const close = (): void => setDialog(undefined);

  return (
    <Page
      title="Keys"
      description="For the API, the command line and signing in. A key acts as one member or as a service."
      actions={
        <Button leftSection={<Plus size={14} />} onClick={() => setDialog({ kind: "create" })}>
          Create key
        </Button>
      }
    >
      <Panel flush>
        <Loaded query={keys}>
          {({ items }) => (
            <DataTable
              rows={items}
              rowKey={({ id }) => id}
              columns={[
                {
                  heading: "Name",
                  cell: ({ name }) => (
                    <Text size="sm" fw={550}>
                      {name}
                    </Text>
                  ),
                },
                {
                  heading: "Acts as",
                  cell: ({ member_id }) =>
                    member_id === null ? "A service" : (names.get(member_id) ?? member_id),
                },
                {
                  heading: "Key",
                  cell: ({ hint }) => (
                    <Text size="xs" c="dimmed" ff="monospace">
                      {hint ? `…${hint}` : "RULEBENCH_ADMIN_KEY"}
                    </Text>
                  ),
                },
                { heading: "Created", cell: ({ created_at }) => <Time value={created_at} /> },
                {
                  heading: "Status",
                  cell: ({ revoked_at }) =>
                    revoked_at ? (
                      <StatusBadge tone="neutral" icon={Ban}>
                        Revoked
                      </StatusBadge>
                    ) : (
                      <StatusBadge tone="good">Active</StatusBadge>
                    ),
                },
              ]}
              actions={(key) =>
                !key.revoked_at && (
                  <Button
                    variant="default"
                    size="compact-sm"
                    aria-label={`Revoke ${key.name}`}
                    onClick={() => setDialog({ kind: "revoke", key })}
                  >
                    Revoke
                  </Button>
                )
              }
            />
          )}
        </Loaded>
      </Panel>

      {dialog?.kind === "create" && <NewKeyDialog onClose={close} />}
      {dialog?.kind === "revoke" && (
        <RemovalDialog
          title={`Revoke ${dialog.key.name}?`}
          confirmLabel="Revoke"
          remove={() => unwrap(api.DELETE("/api/v1/keys/{id}", { params: { path: { id: dialog.key.id } } }))}
          onClose={close}
        >
          The key stops working for good, and any browser that signed in with it is signed out.
        </RemovalDialog>
      )}
    </Page>
  );
}

function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState("");
  const [holder, setHolder] = useState("service");
  const [memberId, setMemberId] = useState<string | null>(useMe().id);
  const create = useChange(() =>
    unwrap(
      api.POST("/api/v1/keys", {
        body: { name: name.trim(), member_id: holder === "member" ? memberId : null },
      }),
    ),
  );

  if (create.data) {
    return (
      <SecretDialog title="Your new key" label="Key" secret={create.data.key} onClose={onClose}>
        Copy it now. Only its hash is stored, so it cannot be shown again.
      </SecretDialog>
    );
  }
  return (
    <ConfirmDialog
      title="Create a key"
      confirmLabel="Create key"
      loading={create.isPending}
      error={create.error}
      onConfirm={create.mutate}
      onClose={onClose}
    >
      <Stack>
        <TextInput
          label="Name"
          placeholder="Where it will be used"
          required
          withAsterisk={false}
          data-autofocus
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
        />
        <Radio.Group label="Acts as" value={holder} onChange={setHolder}>
          <Stack gap="xs" mt={4}>
            <Radio
              value="service"
              label="A service"
              description="Decides, records and evaluates calls. It changes no rule, and cannot sign in."
            />
            <Radio value="member" label="A member" description="Does all that this person may do." />
          </Stack>
        </Radio.Group>
        {holder === "member" && <MemberPicker label="Member" value={memberId} onChange={setMemberId} />}
      </Stack>
    </ConfirmDialog>
  );
}
