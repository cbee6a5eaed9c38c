import { setTimeout as sleep } from "node:timers/promises";
import { ModelError } from "@rulebench/rule-eval";
import type { LanguageModelMiddleware } from "ai";
import type PQueue from "p-queue";
import { explainFailure } from "./failure.js";
import type { ModelSettings } from "./settings.js";

/** At the concurrency limit, a background request is sent only when no other is waiting. */
export type Priority = "foreground" | "background";

async function withRetries<T>(
  request: (signal: AbortSignal) => PromiseLike<T>,
  settings: ModelSettings,
  signal: AbortSignal,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    const timeout = AbortSignal.timeout(settings.timeoutMs);
    try {
      return await request(AbortSignal.any([signal, timeout]));
    } catch (thrown) {
      signal.throwIfAborted();
      if (timeout.aborted) {
        const limit = `${settings.timeoutMs / 1000} s (RULEBENCH_LLM_TIMEOUT_MS)`;
        throw new ModelError("timeout", `The model did not answer within ${limit}.`);
      }
      const { error, retryInMs } = explainFailure(thrown, attempt, settings);
      if (retryInMs === undefined || attempt === settings.retries) throw error;
      await sleep(retryInMs, undefined, { signal });
    }
  }
}

/**
 * The concurrency limit, time-out and retries. A request counts towards the limit while it waits to retry, so a
 * provider that asks for a pause is not sent the next request instead.
 */
export function pacing(settings: ModelSettings, queue: PQueue, priority: Priority): LanguageModelMiddleware {
  return {
    specificationVersion: "v3",
    wrapGenerate: ({ model, params }) => {
      // A signal of its own, since a whole run shares one and Node warns past ten listeners.
      const signal = AbortSignal.any(params.abortSignal ? [params.abortSignal] : []);
      return queue.add(
        () => withRetries((abortSignal) => model.doGenerate({ ...params, abortSignal }), settings, signal),
        { signal, priority: priority === "foreground" ? 1 : 0 },
      );
    },
  };
}
