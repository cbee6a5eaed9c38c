import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { api, unwrap } from "../api/index.js";
import { useCurrentAgent } from "./current-agent.js";
import { type Agent, type AgentVersion, agentKey, agentPath, useShowAgent } from "./queries.js";

type DraftChange = (draft: AgentVersion) => Partial<AgentVersion>;

/** Saves a change to the draft at once. Quick changes take turns, each starting from the answer to the last. */
export function useChangeDraft(): UseMutationResult<Agent, Error, DraftChange> {
  const agent = useCurrentAgent();
  const queries = useQueryClient();
  const queryKey = agentKey(agent.id);
  return useMutation({
    scope: { id: queryKey.join("/") },
    mutationFn: (change: DraftChange) => {
      const { revision, draft } = queries.getQueryData<Agent>(queryKey) ?? agent;
      const body = { revision, draft: change(draft) };
      return unwrap(api.PATCH("/api/v1/agents/{agent_id}", { ...agentPath(agent.id), body }));
    },
    onSuccess: useShowAgent(),
    onError: () => queries.invalidateQueries({ queryKey }),
  });
}
