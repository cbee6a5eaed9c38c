import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { useCurrentAgent } from "../../agents/current-agent.js";
import type { Run } from "../queries.js";

/** Queues a run, and opens it. */
export function useQueueRun<Input = void>(
  queue: (input: Input) => Promise<Run>,
): UseMutationResult<Run, Error, Input> {
  const agent = useCurrentAgent();
  const navigate = useNavigate();
  return useMutation({
    mutationFn: queue,
    onSuccess: (run) => navigate(`/agents/${agent.id}/runs/${run.id}`),
  });
}
