import { Anchor, Button, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { Bot, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { api, unwrap, useMembers } from "../api/index.js";
import { relationLabel } from "../resource-access/relations.js";
import { DataTable, EditDialog, Empty, Identifier, Loaded, Page, Panel, Time, useEdit } from "../ui/index.js";
import { type AgentSummary, useAgents } from "./queries.js";

export function AgentsPage(): ReactNode {
  const agents = useAgents();
  const [creating, setCreating] = useState(false);
  return (
    <Page
      title="Agents"
      description="Instructions, a model and tools, to name in tool rules and to test in simulations."
      actions={
        <Button leftSection={<Plus size={14} />} onClick={() => setCreating(true)}>
          New agent
        </Button>
      }
    >
      <Panel flush>
        <Loaded query={agents}>{(all) => <AgentTable agents={all} />}</Loaded>
      </Panel>
      {creating && <NewAgentDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function AgentTable({ agents }: { agents: AgentSummary[] }): ReactNode {
  const { data: members } = useMembers();
  if (agents.length === 0) {
    return (
      <Empty icon={Bot} title="No agents yet">
        Agents that you create, or that someone shares with you, are listed here.
      </Empty>
    );
  }
  return (
    <DataTable
      rows={agents}
      rowKey={(agent) => agent.id}
      columns={[
        { heading: "Name", cell: (agent) => <AgentName agent={agent} /> },
        {
          heading: "Id",
          cell: ({ id }) => <Identifier>{id}</Identifier>,
        },
        {
          heading: "Owner",
          cell: ({ owner_id }) => members?.find(({ id }) => id === owner_id)?.name ?? owner_id ?? "Nobody",
        },
        { heading: "Your role", cell: ({ relation }) => relation && relationLabel("agent", relation) },
        {
          heading: "Published",
          cell: ({ published_at }) => (published_at ? <Time value={published_at} /> : "Not yet"),
        },
      ]}
    />
  );
}

function AgentName({ agent }: { agent: AgentSummary }): ReactNode {
  return (
    <>
      <Anchor component={Link} to={`/agents/${agent.id}`} fz="sm" fw={550}>
        {agent.name}
      </Anchor>
      <Text size="xs" c="dimmed" lineClamp={1} maw={420}>
        {agent.description}
      </Text>
    </>
  );
}

function NewAgentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const edit = useEdit({
    name: "agent.new",
    saved: { name: "", description: "", id: "" },
    save: ({ id, ...rest }) =>
      unwrap(api.POST("/api/v1/agents", { body: { ...rest, id: id.trim() || undefined } })),
    onSaved: (agent) => navigate(`/agents/${agent.id}`),
  });
  return (
    <EditDialog
      title="New agent"
      confirmLabel="Create agent"
      disabled={edit.values.name.trim() === ""}
      edit={edit}
      onClose={onClose}
    >
      <Stack gap="sm">
        <TextInput label="Name" data-autofocus {...edit.field("name")} />
        <Textarea label="Description (optional)" autosize minRows={2} {...edit.field("description")} />
        <TextInput
          label="Id (optional)"
          description="What tool rules and your own code call it. It can't be changed later."
          placeholder="Made from the name"
          {...edit.field("id")}
        />
      </Stack>
    </EditDialog>
  );
}
