import { Button, Code, Group, SimpleGrid, Stack, Textarea, TextInput } from "@mantine/core";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { api, unwrap } from "../api/index.js";
import { ConfirmDialog, ErrorAlert, notifySuccess, Page, Panel, UnsavedChangesGuard } from "../ui/index.js";
import { may, useCurrentAgent } from "./current-agent.js";
import { AGENTS_KEY, type Agent, type AgentVersion, agentKey, agentPath, useShowAgent } from "./queries.js";
import { PublishedBadge, useShownVersion, VersionActions } from "./versions.js";

type TextField = "name" | "description" | "model" | "instructions";

/** The revision is the one that typing began from, so a save never overwrites what came in meanwhile. */
type Fields = Record<TextField, string> & { revision: number };

function fieldsOf({ name, description, revision }: Agent, { model, instructions }: AgentVersion): Fields {
  return { name, description, revision, model: model ?? "", instructions };
}

export function OverviewPage(): ReactNode {
  const agent = useCurrentAgent();
  const { version, editable } = useShownVersion();
  const [typed, setTyped] = useState<Fields>();
  const [deleting, setDeleting] = useState(false);
  const fields = (editable && typed) || fieldsOf(agent, version);
  const queries = useQueryClient();
  const showAgent = useShowAgent();

  const save = useMutation({
    mutationFn: ({ model, instructions, ...rest }: Fields) => {
      const body = { ...rest, draft: { instructions, model: model.trim() || null } };
      return unwrap(api.PATCH("/api/v1/agents/{agent_id}", { ...agentPath(agent.id), body }));
    },
    onSuccess: (saved) => {
      showAgent(saved);
      setTyped(undefined);
      notifySuccess("Draft saved.");
    },
  });
  const discard = (): void => {
    setTyped(undefined);
    save.reset();
    void queries.invalidateQueries({ queryKey: agentKey(agent.id) });
  };
  const bind = (field: TextField) => ({
    value: fields[field],
    readOnly: !editable || save.isPending,
    onChange: (event: ChangeEvent<{ value: string }>) => setTyped({ ...fields, [field]: event.target.value }),
  });

  return (
    <Page
      title={agent.name}
      badges={<PublishedBadge />}
      description={
        <>
          Tool rules call this agent <Code>{agent.id}</Code>.
        </>
      }
      actions={<VersionActions unsaved={typed !== undefined} />}
    >
      <Panel>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (editable && typed) save.mutate(typed);
          }}
        >
          <Stack gap="sm">
            <SimpleGrid cols={{ base: 1, sm: 2 }}>
              <TextInput label="Name" {...bind("name")} />
              <TextInput label="Model" placeholder="The server's default" {...bind("model")} />
            </SimpleGrid>
            <Textarea
              label="Description"
              description="An agent that has this one as a tool reads it. Both versions share it, and the name."
              autosize
              {...bind("description")}
            />
            <Textarea label="Instructions" autosize minRows={10} maxRows={28} {...bind("instructions")} />
            <ErrorAlert error={save.error} />
            {editable && (
              <Group gap="xs">
                <Button type="submit" disabled={!typed} loading={save.isPending}>
                  Save draft
                </Button>
                <Button variant="default" disabled={!typed} onClick={discard}>
                  Discard changes
                </Button>
                {may(agent, "admin") && (
                  <Button
                    variant="subtle"
                    color="red"
                    ml="auto"
                    disabled={!!typed}
                    onClick={() => setDeleting(true)}
                  >
                    Delete agent
                  </Button>
                )}
              </Group>
            )}
          </Stack>
        </form>
      </Panel>
      <UnsavedChangesGuard when={typed !== undefined} />
      {deleting && <DeleteDialog agent={agent} onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function DeleteDialog({ agent, onClose }: { agent: Agent; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const queries = useQueryClient();
  const remove = useMutation({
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
