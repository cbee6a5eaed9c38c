import { useQueryClient } from "@tanstack/react-query";
import { api, unwrap } from "../api/index.js";
import { errorStatus } from "../ui/index.js";
import { useCurrentAgent } from "./current-agent.js";
import { type Agent, type AgentVersion, agentKey, agentPath, useShowAgent } from "./queries.js";

type DraftChange = (draft: AgentVersion) => Partial<AgentVersion>;

/** Saves a change to the draft. It says what to add or take away, so if the draft has moved on it is made again. */
export function useSaveDraftChange(): (change: DraftChange) => Promise<Agent> {
  const agent = useCurrentAgent();
  const queries = useQueryClient();
  const showAgent = useShowAgent();
  const path = agentPath(agent.id);
  return async (change) => {
    const send = ({ revision, draft }: Agent): Promise<Agent> =>
      unwrap(api.PATCH("/api/v1/agents/{agent_id}", { ...path, body: { revision, draft: change(draft) } }));
    const saved = await send(queries.getQueryData<Agent>(agentKey(agent.id)) ?? agent).catch(
      async (error) => {
        if (errorStatus(error) !== 409) throw error;
        return send(await unwrap(api.GET("/api/v1/agents/{agent_id}", path)));
      },
    );
    showAgent(saved);
    return saved;
  };
}
