import { setImmediate } from "node:timers/promises";

const SLICE_MS = 4;

/** Runs work whose result cannot come from another thread, and lets waiting requests in between its steps. */
export async function inSlices<Result>(steps: Iterator<void, Result>): Promise<Result> {
  let pauseAt = performance.now() + SLICE_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + SLICE_MS;
  }
}
