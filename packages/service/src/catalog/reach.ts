import { describeFailure } from "@rulebench/connectors";
import { ServiceError } from "../requests/index.js";
import { outboundOf, type Service } from "../runtime/index.js";

interface Bounds {
  /** What is being waited for, as the start of a sentence. */
  readonly subject: string;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal | undefined;
}

/**
 * Runs something that reaches another system. It ends on time even if `work` ignores its signal, and neither
 * its answer nor its failure shows a secret. When the caller's own signal aborts, its reason is thrown.
 */
export async function reach<Result>(
  service: Service,
  { subject, timeoutMs, signal }: Bounds,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const { hideSecrets } = outboundOf(service);
  const controller = new AbortController();
  const stopped = new Promise<never>((_resolve, reject) => {
    controller.signal.addEventListener("abort", () => reject(controller.signal.reason));
  });
  const stop = (): void => controller.abort(signal?.reason);
  const timer = setTimeout(() => {
    controller.abort(new Error(`${subject} did not answer within ${timeoutMs / 1000} s.`));
  }, timeoutMs);
  signal?.addEventListener("abort", stop);
  try {
    return hideSecrets(await Promise.race([stopped, work(controller.signal)]));
  } catch (error) {
    signal?.throwIfAborted();
    throw new ServiceError("tool_failed", describeFailure(error, hideSecrets));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}
