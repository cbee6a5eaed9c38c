import type { Results, Task } from "./tasks.js";

let idle: Worker | undefined;

/** Runs a search off the main thread, so that typing never waits for it. A search that is aborted stops at once. */
export function runInBackground<Kind extends Task["kind"]>(
  task: Task & { kind: Kind },
  signal: AbortSignal,
): Promise<Results[Kind]> {
  const worker = idle ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  idle = undefined;
  return new Promise((resolve, reject) => {
    const stop = (reason: unknown): void => {
      worker.terminate();
      reject(reason);
    };
    const onAbort = (): void => stop(signal.reason);
    signal.addEventListener("abort", onAbort);
    worker.onerror = (event) =>
      stop(new Error(event.message || "The analysis could not be loaded. Reload the page."));
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", onAbort);
      idle?.terminate();
      idle = worker;
      resolve(data);
    };
    worker.postMessage(task);
  });
}
