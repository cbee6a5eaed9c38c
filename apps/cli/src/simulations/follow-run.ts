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

/** Queues a run and waits for it to end. If the job is cancelled or time runs out it stops the run, so that no live call follows. */
export async function followRun(
  client: Client,
  agent_id: string,
  queue: () => Promise<Run>,
  timeoutSeconds: number,
): Promise<Run> {
  const giveUp = new AbortController();
  const cancel = (): void => giveUp.abort("Cancelled");
  const timer = setTimeout(
    () => giveUp.abort(`The run did not end within ${timeoutSeconds} seconds`),
    timeoutSeconds * 1000,
  );
  const { signal } = giveUp;
  const progress = startProgress();
  process.once("SIGINT", cancel).once("SIGTERM", cancel);

  const pathOf = ({ id }: Run) => ({ path: { agent_id, run_id: id } });
  let run: Run;
  try {
    // A worker may start before the reply comes, so signals are caught from before the request.
    run = await queue();
    while (run.finished_at === null && !signal.aborted) {
      const { counts, scenarios } = run;
      progress.update(
        () => `${scenarios.length - counts.queued - counts.running} of ${scenarios.length} scenarios done`,
      );
      try {
        await sleep(POLL_MS, undefined, { signal });
        run = await unwrap(
          client.GET("/api/v1/agents/{agent_id}/runs/{run_id}", { params: pathOf(run), signal }),
        );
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
  const stop = { params: pathOf(run), signal: AbortSignal.timeout(REQUEST_MS) };
  return unwrap(client.POST("/api/v1/agents/{agent_id}/runs/{run_id}/stop", stop));
}
