// Where a way in cannot be sure what a call is, each reading is decided, and the strictest decision holds.
import type { ToolCall } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";

import type { ClassifierOptions } from "./classifiers.js";
import { withMonitored } from "./decisions.js";
import { sharedBetweenWalks } from "./shared-classifiers.js";

interface Reading {
  readonly call: ToolCall;
  /** A reading that a caller did not state counts only where a rule blocks or asks, so it widens no allow. */
  readonly isFurther?: boolean;
  readonly isUnclaimed?: boolean;
  readonly isRewritten?: boolean;
}

function asRewritten(reading: Reading): Reading[] {
  const { call } = reading;
  const rewritten = call.origin?.rewritten;
  if (!rewritten) return [];
  return [{ ...reading, isRewritten: true, call: { ...call, params: { ...call.params, ...rewritten } } }];
}

function withoutClaims(reading: Reading): Reading[] {
  const { call } = reading;
  const unclaimed = call.origin?.unclaimed;
  if (!unclaimed) return [];
  return [
    { ...reading, isUnclaimed: true, call: { ...call, agent: unclaimed.agent, source: unclaimed.source } },
  ];
}

function byHost(reading: Reading): Reading[] {
  const { call } = reading;
  if (call.agent !== undefined || !call.origin?.host) return [];
  return [{ ...reading, isFurther: true, call: { ...call, agent: call.origin.host } }];
}

function bySubagent(reading: Reading): Reading[] {
  const { call } = reading;
  if (call.source === "subagent" || !call.origin?.subagent) return [];
  return [{ ...reading, isFurther: true, call: { ...call, source: "subagent" } }];
}

/** Every reading of the calls that a name may stand for. The first is the first call as it stands. */
export function readingsOf(calls: readonly ToolCall[]): Reading[] {
  return [asRewritten, withoutClaims, byHost, bySubagent].reduce<Reading[]>(
    (readings, vary) => readings.concat(readings.flatMap(vary)),
    calls.map((call) => ({ call })),
  );
}

function strictness({ isFurther }: Reading, { effect, decided_by, approvers }: Decision): number {
  if (isFurther && (effect === "allow" || decided_by !== "rule")) return 0;
  if (effect === "allow") return decided_by === "rule" ? 1 : 2;
  if (effect === "block") return 5;
  return approvers ? 4 : 3;
}

interface Ranked<Decided> {
  readonly reading: Reading;
  readonly decision: Decided;
  readonly rank: number;
}

/** No list of approvers is the stricter, so where readings name different ones, an answer needs someone in all. */
function withOtherApprovers<Decided extends Decision>(
  { reading, decision, rank }: Ranked<Decided>,
  all: readonly Ranked<Decided>[],
): Decided {
  if (!decision.approvers) return decision;
  const peers = all.filter(
    (each) => each.rank === rank && (each.reading.isUnclaimed || !reading.isUnclaimed),
  );
  const lists = new Map(
    peers.map(({ decision: { approvers = [] } }) => [JSON.stringify(approvers), approvers]),
  );
  lists.delete(JSON.stringify(decision.approvers));
  return lists.size === 0 ? decision : Object.freeze({ ...decision, also_approvers: [...lists.values()] });
}

/** The strictest of the readings' decisions, which are in the readings' order. */
function strictest<Decided extends Decision>(
  readings: readonly Reading[],
  decisions: readonly Decided[],
): Decided {
  const ranked = readings.map((reading, index) => {
    const decision = decisions[index] as Decided;
    return { reading, decision, rank: strictness(reading, decision) };
  });
  const [first, ...others] = ranked;
  if (!first) throw new Error("A call has at least one reading.");
  const chosen = others.reduce((best, next) => {
    // A claim must not pick a more lenient approver either.
    const winsTie =
      next.reading.isUnclaimed &&
      !best.reading.isUnclaimed &&
      next.decision.effect === "ask" &&
      next.decision.rule_id !== best.decision.rule_id;
    return next.rank > best.rank || (next.rank === best.rank && winsTie) ? next : best;
  }, first);
  // A monitoring rule would have applied if it would have under any reading.
  const monitored = others.length > 0 ? [...new Set(decisions.flatMap((each) => each.monitored ?? []))] : [];
  const decision = withOtherApprovers(chosen, ranked);
  if (chosen === first) return withMonitored(decision, monitored);

  const { tool, pack, agent, source } = chosen.reading.call;
  const reading: Decision["reading"] = {
    tool,
    ...(pack && { pack }),
    ...(agent && { agent }),
    source,
    ...(chosen.reading.isRewritten && { rewritten: true }),
  };
  return withMonitored(Object.freeze({ ...decision, reading }), monitored);
}

export function byEachReading<Decided extends Decision>(
  calls: readonly ToolCall[],
  decide: (reading: ToolCall, readings: number) => Decided,
): Decided {
  const [first] = calls;
  if (first && !first.origin) return decide(first, 1);
  const readings = readingsOf(calls);
  return strictest(
    readings,
    readings.map(({ call }) => decide(call, readings.length)),
  );
}

export async function byEachReadingAsync<Decided extends Decision>(
  calls: readonly ToolCall[],
  options: ClassifierOptions | undefined,
  decide: (reading: ToolCall, readings: number, options: ClassifierOptions | undefined) => Promise<Decided>,
): Promise<Decided> {
  const readings = readingsOf(calls);
  const shared = readings.length > 1 ? sharedBetweenWalks(options) : options;
  return strictest(
    readings,
    await Promise.all(readings.map(({ call }) => decide(call, readings.length, shared))),
  );
}
