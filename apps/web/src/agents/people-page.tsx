import { Button, Group } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { api, unwrap, useMembers } from "../api/index.js";
import { MemberPicker } from "../pickers/index.js";
import { Grants } from "../resource-access/grants.js";
import { ConfirmDialog, Details, notifySuccess, Page, Panel, useAction } from "../ui/index.js";
import { may, useCurrentAgent } from "./current-agent.js";
import { agentKey, agentPath, useShowAgent } from "./queries.js";

export function PeoplePage(): ReactNode {
  const agent = useCurrentAgent();
  const isOwner = may(agent, "admin");
  const members = useMembers().data;
  const nameOf = (id: string | null): string =>
    members?.find((member) => member.id === id)?.name ?? id ?? "Nobody";
  return (
    <Page
      title="People"
      description="Contributors edit the agent, its tool policy and its scenarios. Owners also share and delete it, as workspace admins can."
    >
      <Panel title="Ownership">
        {isOwner ? <HandOver nameOf={nameOf} /> : <Details items={{ "Owned by": nameOf(agent.owner_id) }} />}
      </Panel>
      <Grants resource={{ type: "agent", id: agent.id }} title="Shared with" editable={isOwner} />
    </Page>
  );
}

function HandOver({ nameOf }: { nameOf: (id: string | null) => string }): ReactNode {
  const agent = useCurrentAgent();
  const [chosen, setChosen] = useState<string | null>(null);
  const [asking, setAsking] = useState(false);
  const navigate = useNavigate();
  const queries = useQueryClient();
  const showAgent = useShowAgent();
  const handOver = useAction({
    mutationFn: (owner_id: string) => {
      const body = { revision: agent.revision, owner_id };
      return unwrap(api.PATCH("/api/v1/agents/{agent_id}", { ...agentPath(agent.id), body }));
    },
    onSuccess: async (saved) => {
      setAsking(false);
      setChosen(null);
      notifySuccess(`${saved.name} has been handed over.`);
      if (!saved.relation) await navigate("/agents");
      showAgent(saved);
    },
    onError: () => queries.invalidateQueries({ queryKey: agentKey(agent.id) }),
  });

  return (
    <Group align="flex-end" gap="xs">
      <MemberPicker
        label="Owned by"
        placeholder="Nobody"
        w={280}
        value={chosen ?? agent.owner_id}
        onChange={setChosen}
      />
      <Button
        variant="default"
        disabled={!chosen || chosen === agent.owner_id}
        onClick={() => setAsking(true)}
      >
        Hand over
      </Button>
      {asking && chosen && (
        <ConfirmDialog
          title={`Hand ${agent.name} over to ${nameOf(chosen)}?`}
          confirmLabel="Hand over"
          loading={handOver.isPending}
          error={handOver.error}
          labels={{ owner_id: "Owned by" }}
          onConfirm={() => handOver.mutate(chosen)}
          onClose={() => setAsking(false)}
        >
          {agent.owner_id
            ? `${nameOf(agent.owner_id)} owns it now, and keeps only what a grant or the admin role gives them.`
            : "Nobody owns it now."}
        </ConfirmDialog>
      )}
    </Group>
  );
}
