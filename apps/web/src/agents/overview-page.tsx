import { Button, Code, Group, SimpleGrid, Stack, Textarea, TextInput } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { api, unwrap } from "../api/index.js";
import {
  ConfirmDialog,
  Details,
  DiscardButton,
  type Edit,
  EditNotices,
  notifySuccess,
  Page,
  Panel,
  useAction,
  useEdit,
} from "../ui/index.js";
import { may, useCurrentAgent } from "./current-agent.js";
import { AGENTS_KEY, type Agent, agentKey, agentPath } from "./queries.js";
import { PublishedBadge, useShownVersion, VersionActions } from "./versions.js";

type Fields = Record<"name" | "description" | "model" | "instructions", string>;

const DEFAULT_MODEL = "The server's default";

export function OverviewPage(): ReactNode {
  const agent = useCurrentAgent();
  const { name, description, draft } = agent;
  const { version, editable } = useShownVersion();
  const edit = useEdit({
    // Unlike its id, this is never another agent's, once this one has been deleted.
    name: `agent.${agent.tool_id}`,
    saved: { name, description, model: draft.model ?? "", instructions: draft.instructions },
    revision: agent.revision,
    labels: { draft: "" },
    save({ model, instructions, ...rest }, { revision }) {
      const body = { ...rest, revision, draft: { instructions, model: model.trim() || null } };
      return unwrap(api.PATCH("/api/v1/agents/{agent_id}", { ...agentPath(agent.id), body }));
    },
    onSaved: () => notifySuccess("Draft saved."),
  });

  return (
    <Page
      title={name}
      badges={<PublishedBadge />}
      description={
        <>
          Tool rules call this agent <Code>{agent.id}</Code>.
        </>
      }
      actions={<VersionActions unsaved={edit.isChanged} />}
    >
      <Panel>
        {editable ? (
          <DraftForm agent={agent} edit={edit} />
        ) : (
          <Details
            items={{
              Name: name,
              Model: version.model ?? DEFAULT_MODEL,
              Description: description,
              Instructions: version.instructions || "None",
            }}
          />
        )}
      </Panel>
    </Page>
  );
}

function DraftForm({ agent, edit }: { agent: Agent; edit: Edit<Fields> }): ReactNode {
  const [deleting, setDeleting] = useState(false);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (edit.isChanged) edit.submit();
      }}
    >
      <Stack gap="sm">
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <TextInput label="Name" {...edit.field("name")} />
          <TextInput label="Model" placeholder={DEFAULT_MODEL} {...edit.field("model")} />
        </SimpleGrid>
        <Textarea
          label="Description"
          description="An agent that has this one as a tool reads it. Both versions share it, and the name."
          autosize
          {...edit.field("description")}
        />
        <Textarea label="Instructions" autosize minRows={10} maxRows={28} {...edit.field("instructions")} />
        <EditNotices edit={edit} />
        <Group gap="xs">
          <Button
            type="submit"
            disabled={!edit.isChanged || edit.conflicts.length > 0}
            loading={edit.isPending}
          >
            Save draft
          </Button>
          <DiscardButton edit={edit} disabled={!edit.isChanged}>
            Discard changes
          </DiscardButton>
          {may(agent, "admin") && (
            <Button
              variant="subtle"
              color="red"
              ml="auto"
              disabled={edit.isChanged}
              onClick={() => setDeleting(true)}
            >
              Delete agent
            </Button>
          )}
        </Group>
      </Stack>
      {deleting && <DeleteDialog agent={agent} onClose={() => setDeleting(false)} />}
    </form>
  );
}

function DeleteDialog({ agent, onClose }: { agent: Agent; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const queries = useQueryClient();
  const remove = useAction({
    mutationFn: () => unwrap(api.DELETE("/api/v1/agents/{agent_id}", agentPath(agent.id))),
    onSuccess: async () => {
      await navigate("/agents");
      queries.removeQueries({ queryKey: agentKey(agent.id) });
      await queries.invalidateQueries({ queryKey: AGENTS_KEY });
    },
  });
  return (
    <ConfirmDialog
      title={`Delete ${agent.name}?`}
      confirmLabel="Delete"
      danger
      loading={remove.isPending}
      error={remove.error}
      onConfirm={remove.mutate}
      onClose={onClose}
    >
      Its tool policy, mocks, scenarios and runs go with it, and other agents lose it as a tool. This can't be
      undone.
    </ConfirmDialog>
  );
}
