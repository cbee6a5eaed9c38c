import type { Effect } from "../index.js";

export interface EffectChange {
  readonly before: Effect;
  readonly after: Effect;
}

/** Every way in which an effect can change, the riskiest first. */
export const EFFECT_CHANGES: readonly EffectChange[] = [
  { before: "block", after: "allow" },
  { before: "ask", after: "allow" },
  { before: "block", after: "ask" },
  { before: "allow", after: "block" },
  { before: "ask", after: "block" },
  { before: "allow", after: "ask" },
];

const rank = ({ before, after }: EffectChange): number =>
  EFFECT_CHANGES.findIndex((change) => change.before === before && change.after === after);

export const riskiestFirst = (a: EffectChange, b: EffectChange): number => rank(a) - rank(b);
