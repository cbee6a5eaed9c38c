import { Button, Group } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { api, unwrap } from "../api/index.js";
import { MemberPicker } from "../pickers/index.js";
import { Grants } from "../resource-access/grants.js";
import { ErrorAlert, notifySuccess, Page, Panel } from "../ui/index.js";
import { may, useCurrentAgent } from "./current-agent.js";
import { agentPath, useShowAgent } from "./queries.js";

export function PeoplePage(): ReactNode {
  const agent = useCurrentAgent();
  const isOwner = may(agent, "admin");
  const [chosen, setChosen] = useState<string | null>(null);
  const navigate = useNavigate();
  const showAgent = useShowAgent();
  const handOver = useMutation({
    mutationFn: (owner_id: string) => {
      const body = { revision: agent.revision, owner_id };
      return unwrap(api.PATCH("/api/v1/agents/{agent_id}", { ...agentPath(agent.id), body }));
    },
    onSuccess: async (saved) => {
      setChosen(null);
      notifySuccess(`${saved.name} has been handed over.`);
      if (!saved.relation) await navigate("/agents");
      showAgent(saved);
    },
  });

  return (
    <Page
      title="People"
      description="Contributors edit the agent, its tool policy and its scenarios. Owners also share and delete it, as workspace admins can."
    >
      <Panel title="Ownership" description="Whoever hands the agent over keeps only what a grant gives them.">
        <Group align="flex-end" gap="xs">
          <MemberPicker
            label="Owned by"
            placeholder="Nobody"
            w={280}
            readOnly={!isOwner}
            value={chosen ?? agent.owner_id}
            onChange={setChosen}
          />
          {isOwner && (
            <Button
              variant="default"
              disabled={!chosen || chosen === agent.owner_id}
              loading={handOver.isPending}
              onClick={() => chosen && handOver.mutate(chosen)}
            >
              Hand over
            </Button>
          )}
        </Group>
      </Panel>
      <ErrorAlert error={handOver.error} />
      <Grants resource={{ type: "agent", id: agent.id }} title="Shared with" editable={isOwner} />
    </Page>
  );
}
