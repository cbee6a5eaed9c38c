import { Button, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Ban, Clock, Eye, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Reply, unwrap, useMembers } from "../api/index.js";
import { SOURCE_LABELS } from "../tool-rules/wording/sentence.js";
import {
  DataTable,
  Loaded,
  Page,
  Panel,
  RemovalDialog,
  StatusBadge,
  Time,
  useOpenForm,
  Wrappable,
} from "../ui/index.js";
import { NewKeyDialog } from "./new-key-dialog.js";
import { SecretDialog } from "./secret-dialog.js";

type Key = Reply<"get", "/api/v1/keys">["items"][number];

export function KeysPage(): ReactNode {
  const keys = useQuery({ queryKey: ["keys"], queryFn: () => unwrap(api.GET("/api/v1/keys")) });
  const names = new Map(useMembers().data?.map(({ id, name }) => [id, name]));
  const form = useOpenForm("key");
  const [created, setCreated] = useState<string>();
  const [revoking, setRevoking] = useState<Key>();

  return (
    <Page
      title="Keys"
      description="For the API, the command line and signing in. A key acts as one member or as a service."
      actions={
        <Button leftSection={<Plus size={14} />} onClick={() => form.open()}>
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
                  cell: ({ member_id, agents, sources }) => (
                    <Wrappable>
                      {[
                        member_id === null ? "A service" : (names.get(member_id) ?? member_id),
                        agents && `as ${agents.join(" or ")}`,
                        sources && `from ${sources.map((source) => SOURCE_LABELS[source]).join(" or ")}`,
                      ]
                        .filter(Boolean)
                        .join(", ")}
                    </Wrappable>
                  ),
                },
                {
                  heading: "Key",
                  cell: ({ hint }) => (
                    <Text size="xs" c="dimmed" ff="monospace" style={{ whiteSpace: "nowrap" }}>
                      {hint ? `…${hint}` : "RULEBENCH_ADMIN_KEY"}
                    </Text>
                  ),
                },
                { heading: "Created", cell: ({ created_at }) => <Time value={created_at} /> },
                { heading: "Last used", cell: ({ last_used_at }) => timeOr(last_used_at, "No record") },
                { heading: "Expires", cell: ({ expires_at }) => timeOr(expires_at, "Never") },
                {
                  heading: "Status",
                  cell: (key) => (
                    <Group gap={4}>
                      <KeyStatus {...key} />
                      {key.read_only && (
                        <StatusBadge tone="info" icon={Eye}>
                          Read-only
                        </StatusBadge>
                      )}
                    </Group>
                  ),
                },
              ]}
              actions={(key) =>
                !key.revoked_at && (
                  <Button
                    variant="default"
                    size="compact-sm"
                    aria-label={`Revoke ${key.name}`}
                    onClick={() => setRevoking(key)}
                  >
                    Revoke
                  </Button>
                )
              }
            />
          )}
        </Loaded>
      </Panel>

      {form.isOpen && <NewKeyDialog onCreated={setCreated} onClose={form.close} />}
      {created && (
        <SecretDialog title="Your new key" label="Key" secret={created} onClose={() => setCreated(undefined)}>
          Copy it now. Only its hash is stored, so it cannot be shown again.
        </SecretDialog>
      )}
      {revoking && (
        <RemovalDialog
          title={`Revoke ${revoking.name}?`}
          confirmLabel="Revoke"
          remove={() => unwrap(api.DELETE("/api/v1/keys/{id}", { params: { path: { id: revoking.id } } }))}
          onClose={() => setRevoking(undefined)}
        >
          The key stops working for good, and any browser that signed in with it is signed out.
        </RemovalDialog>
      )}
    </Page>
  );
}

function KeyStatus({ revoked_at, expires_at }: Key): ReactNode {
  if (revoked_at)
    return (
      <StatusBadge tone="neutral" icon={Ban}>
        Revoked
      </StatusBadge>
    );
  if (expires_at && Date.parse(expires_at) <= Date.now())
    return (
      <StatusBadge tone="warning" icon={Clock}>
        Expired
      </StatusBadge>
    );
  return <StatusBadge tone="good">Active</StatusBadge>;
}

const timeOr = (time: string | null, otherwise: string): ReactNode =>
  time ? <Time value={time} /> : otherwise;
