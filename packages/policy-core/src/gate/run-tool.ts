import { messageOf } from "../format/json-values.js";
import type { Admission } from "./create-gate.js";
import { isGraphSignal } from "./pause.js";

type Settles = Pick<Admission, "settle">;

/** Settles what a tool threw, and gives what to throw on: the error itself, unless its message may not be seen. */
export async function settleError(admitted: Settles, thrown: unknown): Promise<unknown> {
  if (isGraphSignal(thrown)) {
    // An interrupted tool starts again when its run is resumed, and is counted then.
    const hasRun = thrown.name === "ParentCommand";
    await admitted.settle(hasRun ? { status: "succeeded" } : { status: "not_run", error: "Its run paused." });
    return thrown;
  }
  const message = messageOf(thrown);
  const { error } = await admitted.settle({ status: "failed", error: message });
  return error === message ? thrown : new Error(error);
}

/** Runs an admitted call's tool, and gives its settled result or throws its settled error. */
export async function runTool<Result>(admitted: Settles, run: () => Result): Promise<Awaited<Result>> {
  let result: Awaited<Result>;
  try {
    result = await run();
  } catch (error) {
    throw await settleError(admitted, error);
  }
  return (await admitted.settle({ status: "succeeded", result })).result as Awaited<Result>;
}
