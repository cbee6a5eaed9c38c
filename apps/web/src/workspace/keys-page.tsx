import { Button, MultiSelect, Radio, Stack, TagsInput, Text, TextInput } from "@mantine/core";
import type { Source } from "@rulebench/policy-core";
import { useQuery } from "@tanstack/react-query";
import { Ban, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAgents } from "../agents/queries.js";
import { api, type Reply, unwrap, useMe, useMembers } from "../api/index.js";
import { MemberPicker } from "../pickers/index.js";
import { SOURCE_LABELS } from "../tool-rules/wording/sentence.js";
import {
  DataTable,
  EditDialog,
  Loaded,
  Page,
  Panel,
  RemovalDialog,
  StatusBadge,
  Time,
  useEdit,
  useOpenForm,
  Wrappable,
} from "../ui/index.js";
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

function NewKeyDialog({
  onCreated,
  onClose,
}: {
  onCreated: (key: string) => void;
  onClose: () => void;
}): ReactNode {
  const agents = useAgents().data;
  const edit = useEdit({
    name: "new-key",
    saved: {
      name: "",
      holder: "service",
      member_id: useMe().id,
      agents: [] as string[],
      sources: [] as Source[],
    },
    labels: { member_id: "Member" },
    save: ({ name, holder, member_id, agents, sources }) =>
      unwrap(
        api.POST("/api/v1/keys", {
          body: {
            name: name.trim(),
            member_id: holder === "member" ? member_id : null,
            agents: agents.length > 0 ? agents : null,
            sources: sources.length > 0 ? sources : null,
          },
        }),
      ),
    onSaved({ key }) {
      onClose();
      onCreated(key);
    },
  });
  return (
    <EditDialog edit={edit} title="Create a key" confirmLabel="Create key" onClose={onClose}>
      <Stack>
        <TextInput
          label="Name"
          placeholder="Where it will be used"
          required
          withAsterisk={false}
          data-autofocus
          {...edit.field("name")}
        />
        <Radio.Group label="Acts as" {...edit.field("holder")}>
          <Stack gap="xs" mt={4}>
            <Radio
              value="service"
              label="A service"
              description="Decides, records and evaluates calls. It changes no rule, and cannot sign in."
            />
            <Radio value="member" label="A member" description="Does all that this person may do." />
          </Stack>
        </Radio.Group>
        {edit.values.holder === "member" && <MemberPicker label="Member" {...edit.field("member_id")} />}
        <TagsInput
          label="Only for these agents"
          description="The key vouches for them, and calls as no other. Leave it empty for no limit."
          data={agents?.map(({ id }) => id)}
          {...edit.field("agents")}
        />
        <MultiSelect
          label="Only from these sources"
          searchable
          data={Object.entries(SOURCE_LABELS).map(([value, label]) => ({ value, label }))}
          {...edit.field("sources")}
        />
      </Stack>
    </EditDialog>
  );
}
