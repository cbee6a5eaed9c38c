import { useNavigate } from "react-router";
import { useCurrentAgent } from "../../agents/current-agent.js";
import { type Action, useAction } from "../../ui/index.js";
import type { Run } from "../queries.js";

/** Queues a run, and opens it. */
export function useQueueRun<Input = void>(queue: (input: Input) => Promise<Run>): Action<Run, Input> {
  const agent = useCurrentAgent();
  const navigate = useNavigate();
  return useAction({
    mutationFn: queue,
    onSuccess: (run) => navigate(`/agents/${agent.id}/runs/${run.id}`),
  });
}
