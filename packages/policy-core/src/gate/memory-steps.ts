// What memory adds to each step of a call.
import type { Inputs } from "../chain/inputs.js";
import { countChanges, isCounted, resultChanges, uncountChanges } from "../memory/entries.js";
import type { MemoryPlan } from "../memory/policy-memory.js";
import type { CallMark, Change, MemoryStore, Place } from "../memory/store.js";
import type { ToolCall } from "../schemas/call.js";
import type { CallOutcome, CallStatus } from "../schemas/gate.js";
import { mayRun } from "./status.js";

/** What a decision takes besides the call. A store that cannot be read leaves memory unknown. */
export async function inputsFrom(
  plan: MemoryPlan | undefined,
  store: MemoryStore | undefined,
  { now, standIns }: { now: number | undefined; standIns?: Inputs["memory"] },
): Promise<Inputs> {
  if (!plan) return { now };
  const canRead = store && now !== undefined && plan.reads.length > 0;
  const held = canRead ? await store.read(plan.reads, now).catch(() => undefined) : undefined;
  return { now, recall: plan.recall({ held, standIns }) };
}

export const countedPlaces = (plan: MemoryPlan | undefined): Place[] =>
  plan?.entries.filter(isCounted).map(({ place }) => place) ?? [];

export function changesOnOutcome(
  { entries }: MemoryPlan,
  {
    mark,
    params,
    status,
    outcome,
  }: { mark: CallMark; params: ToolCall["params"]; status: CallStatus; outcome: CallOutcome },
): Change[] {
  if (outcome.status === "not_run") return uncountChanges(entries, mark.id);
  // A waiting call that ran was approved where the gate could not hear it.
  if (!mayRun(status) && status !== "waiting") return [];
  const late = status === "waiting" ? countChanges(entries, mark) : [];
  if (outcome.status === "failed") return late;
  return [...late, ...resultChanges(entries, mark, { params, result: outcome.result })];
}
