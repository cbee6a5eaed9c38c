import { type Admission, runTool } from "@rulebench/policy-core";
import type { SimulatedTool } from "../calls/simulated-tool.js";
import type { Answer } from "../format/mock-set.js";
import type { CallRecord } from "../format/result.js";
import { messageOf } from "./text.js";

/**
 * Takes one call through the five steps. Resolves to its answer, or rejects with the error that the agent should see.
 * `makeLive` is called only if the call is to be made for real.
 */
export type CallTool = (
  tool: SimulatedTool,
  params: Record<string, unknown>,
  makeLive: (record: CallRecord) => unknown,
) => Promise<unknown>;

export interface AdmittedCall {
  readonly record: CallRecord;
  readonly admitted?: Admission;
}

/** The record and the agent each get a copy of their own, since agents and tools change what they are given. */
function copyOf<Data>(data: Data): Data {
  try {
    return structuredClone(data);
  } catch {
    return data;
  }
}

/** `admit` decides and records a call. Calls made at once are admitted in turn, so sequences stay predictable. */
export function createCallTool(
  admit: (tool: SimulatedTool, params: Record<string, unknown>) => Promise<AdmittedCall>,
): CallTool {
  let queue: Promise<unknown> = Promise.resolve();

  return async (tool, params, makeLive) => {
    const given = copyOf(params);
    const turn = queue.then(() => admit(tool, given));
    queue = turn.catch(() => {});
    const { record, admitted } = await turn;
    const run = (): unknown => (record.answer ? deliver(record.answer) : makeLive(record));
    try {
      const value = await (admitted?.mayRun ? runTool(admitted, run) : run());
      record.answer = { value: copyOf(value) ?? null };
      return value;
    } catch (error) {
      record.answer = { error: messageOf(error) };
      throw error;
    }
  };
}

function deliver({ value, error }: Answer): unknown {
  if (error !== undefined) throw new Error(error);
  return copyOf(value);
}
