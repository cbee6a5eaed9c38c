import type { Effect, GateDecision, PolicyDocument } from "@rulebench/policy-core";
import { paint } from "../terminal/colour.js";
import { paintEffect } from "../terminal/effects.js";
import { counted, figure, printable } from "../terminal/printable.js";
import { table } from "../terminal/table.js";

const LISTED_IN_FULL = 30;

/** Counts whose size depends on the policy alone, however many calls go by. */
export interface Tally {
  calls: number;
  badLines: number;
  readonly byEffect: Record<Effect, number>;
  /** The default's count is under null. */
  readonly byRule: Map<string | null, number>;
}

export function emptyTally(): Tally {
  return { calls: 0, badLines: 0, byEffect: { allow: 0, block: 0, ask: 0 }, byRule: new Map() };
}

export function countDecision(tally: Tally, { effect, rule_id, monitored = [] }: GateDecision): void {
  tally.calls += 1;
  tally.byEffect[effect] += 1;
  for (const id of [rule_id, ...monitored]) tally.byRule.set(id, (tally.byRule.get(id) ?? 0) + 1);
}

/** `2,037 calls: 2,027 allowed, 10 blocked` */
export function totalsLine({ calls, badLines, byEffect }: Tally): string {
  const parts = [`${figure(byEffect.allow)} allowed`, `${figure(byEffect.block)} blocked`];
  if (byEffect.ask > 0) parts.push(counted(byEffect.ask, "needs approval", "need approval"));
  const unread = badLines > 0 ? `; ${counted(badLines, "line")} could not be read` : "";
  return `${counted(calls, "call")}: ${parts.join(", ")}${unread}`;
}

/** How many calls each rule decided, in the policy's order. */
export function summaryLines(tally: Tally, document: PolicyDocument): string[] {
  const inForce = document.rules.filter(({ enabled }) => enabled !== false);
  const listed = inForce.filter(({ id }) => inForce.length <= LISTED_IN_FULL || tally.byRule.has(id));
  const row = (name: string, effect: Effect, id: string | null): string[] => [
    name,
    paintEffect(effect, effect),
    figure(tally.byRule.get(id) ?? 0),
  ];
  const rows = [
    ["Rule", "Effect", "Calls"].map((heading) => paint("dim", heading)),
    ...listed.map(({ id, effect, monitor }) =>
      row(printable(id) + (monitor ? " (monitors)" : ""), effect, id),
    ),
    row("(default)", document.default, null),
  ];
  const idle = inForce.length - listed.length;
  return [
    ...table(rows, [2]),
    ...(idle > 0 ? [`${counted(idle, "other rule")} decided no call.`] : []),
    "",
    paint("bold", totalsLine(tally)),
  ];
}
