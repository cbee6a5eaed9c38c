import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, type Client, type Reply, unwrap } from "@rulebench/client";
import { printError } from "../terminal/output.js";
import { startProgress } from "../terminal/progress.js";

export type Run = Reply<"get", "/api/v1/agents/{agent_id}/runs/{run_id}">;

const POLL_MS = 500;
const REQUEST_MS = 30_000;

/** A server that is restarting has not lost the run. */
const mayPass = (error: unknown): boolean =>
  !(error instanceof ApiError) || error.status === 0 || error.status >= 500;

/** Waits for a run to end. If the job is cancelled or time runs out it stops the run, so that no live call follows. */
export async function followRun(
  client: Client,
  agent_id: string,
  queued: Run,
  timeoutSeconds: number,
): Promise<Run> {
  const params = { path: { agent_id, run_id: queued.id } };
  const giveUp = new AbortController();
  const cancel = (): void => giveUp.abort("Cancelled");
  const timer = setTimeout(
    () => giveUp.abort(`The run did not end within ${timeoutSeconds} seconds`),
    timeoutSeconds * 1000,
  );
  const { signal } = giveUp;
  const progress = startProgress();
  process.once("SIGINT", cancel).once("SIGTERM", cancel);

  let run = queued;
  try {
    while (run.finished_at === null && !signal.aborted) {
      const { counts, scenarios } = run;
      progress.update(
        () => `${scenarios.length - counts.queued - counts.running} of ${scenarios.length} scenarios done`,
      );
      try {
        await sleep(POLL_MS, undefined, { signal });
        run = await unwrap(client.GET("/api/v1/agents/{agent_id}/runs/{run_id}", { params, signal }));
      } catch (error) {
        if (!mayPass(error)) throw error;
      }
    }
  } finally {
    clearTimeout(timer);
    progress.clear();
    process.off("SIGINT", cancel).off("SIGTERM", cancel);
  }
  if (run.finished_at !== null) return run;

  printError(
    `${signal.reason}. Stopping run ${run.number}.${run.status === "queued" ? " No worker had taken it up." : ""}`,
  );
  const stop = { params, signal: AbortSignal.timeout(REQUEST_MS) };
  return unwrap(client.POST("/api/v1/agents/{agent_id}/runs/{run_id}/stop", stop));
}
