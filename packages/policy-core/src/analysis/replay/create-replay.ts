import { type CatalogTool, compilePolicy, type Said } from "../../index.js";
import { type EffectChange, riskiestFirst } from "../effect-changes.js";
import type { ReplayExample, ReplayReport } from "../schemas.js";
import type { RecordedCall, UndecidedCause } from "./recorded-call.js";
import { recordedDecider } from "./recorded-decider.js";

export interface ReplayOptions {
  /** The policy to compare with. Left out, each call is compared with its recorded decision. */
  baseline?: unknown;
  tools?: readonly CatalogTool[];
  /** Default: 20. */
  maxExamples?: number;
  /** When the record begins, in milliseconds, if there were calls before it. Left out, memory starts empty. */
  since?: number;
}

export interface Replay {
  /** With memory, give calls and messages oldest first. */
  add(recorded: RecordedCall): void;
  /** A call that is not counted, and enters memory as it really went. */
  remember(recorded: RecordedCall): void;
  hear(said: Said, options?: { time?: number }): void;
  /** The counts so far. */
  report(): ReplayReport;
}

/** Each breakdown keeps this many rows. Flips beyond them count only in the totals. */
const MOST_ROWS = 1_000;

interface Flips {
  flipped: number;
  newly_allowed: number;
}

function createBreakdown<Key extends object>(): {
  count(key: Key, change: EffectChange): void;
  rows(): (Key & Flips)[];
} {
  const rows = new Map<string, Key & Flips>();
  return {
    count(key, { after }) {
      const name = JSON.stringify(key);
      if (!rows.has(name) && rows.size < MOST_ROWS) rows.set(name, { ...key, flipped: 0, newly_allowed: 0 });
      const row = rows.get(name);
      if (!row) return;
      row.flipped += 1;
      if (after === "allow") row.newly_allowed += 1;
    },
    rows: () =>
      [...rows.values()]
        .map((row) => ({ ...row }))
        .sort((a, b) => b.newly_allowed - a.newly_allowed || b.flipped - a.flipped),
  };
}

/** The example to drop: the latest for the pair of rules that has most, or else the least risky. */
function mostExpendable(examples: readonly ReplayExample[]): number {
  const counts = new Map<string, number>();
  const ordinals = examples.map(({ before_rule_id, after_rule_id }) => {
    const pair = JSON.stringify([before_rule_id, after_rule_id]);
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
    return counts.get(pair) ?? 0;
  });
  return ordinals.lastIndexOf(Math.max(...ordinals));
}

/**
 * Counts how a draft would decide calls that were already made. It runs no tool and no classifier, and keeps
 * of each call only what the policies remember.
 *
 * @example
 * const replay = createReplay(draft, { baseline: saved });
 * for (const call of calls) replay.add({ call });
 * console.log(replay.report().newly_allowed);
 * @throws PolicyError if a document is not a valid policy.
 */
export function createReplay(
  draft: unknown,
  { baseline, tools, maxExamples = 20, since }: ReplayOptions = {},
): Replay {
  const ofDraft = recordedDecider(compilePolicy(draft, { tools }), { since });
  const ofBaseline =
    baseline === undefined ? undefined : recordedDecider(compilePolicy(baseline, { tools }), { since });
  let latest: number | undefined;
  function timed<Timed extends { time?: number }>(given: Timed): Timed {
    latest = given.time ?? latest;
    return given.time === latest ? given : { ...given, time: latest };
  }
  const counts = { total: 0, unchanged: 0, flipped: 0, newly_allowed: 0 };
  const undecided: ReplayReport["undecided"] = { total: 0, masked: 0, no_answer: 0, refused: 0 };
  const byChange = createBreakdown<EffectChange>();
  const byRule = createBreakdown<Pick<ReplayExample, "before_rule_id" | "after_rule_id">>();
  const byTool = createBreakdown<{ tool: string; pack?: string }>();
  const byUser = createBreakdown<{ user_id: string }>();
  const examples: ReplayExample[] = [];

  function countFlip({ id, call, masked = [] }: RecordedCall, flip: Omit<ReplayExample, "call">): void {
    const { before, after, before_rule_id, after_rule_id } = flip;
    counts.flipped += 1;
    if (after === "allow") counts.newly_allowed += 1;
    byChange.count({ before, after }, flip);
    byRule.count({ before_rule_id, after_rule_id }, flip);
    byTool.count({ tool: call.tool, ...(call.pack && { pack: call.pack }) }, flip);
    byUser.count({ user_id: call.user.id }, flip);
    examples.push({
      ...(id && { id }),
      call,
      ...(masked.length > 0 && { masked: [...masked] }),
      ...flip,
    });
    examples.sort(riskiestFirst);
    if (examples.length > maxExamples) examples.splice(mostExpendable(examples), 1);
  }

  function countUndecided(cause: UndecidedCause): void {
    undecided.total += 1;
    undecided[cause] = (undecided[cause] ?? 0) + 1;
  }

  return {
    remember(recorded) {
      for (const decider of [ofBaseline, ofDraft]) decider?.remember(timed(recorded));
    },
    hear(said, options = {}) {
      for (const decider of [ofBaseline, ofDraft]) decider?.hear(said, timed(options).time);
    },
    add(given) {
      const recorded = timed(given);
      const baselineSays = ofBaseline?.decide(recorded);
      const before = typeof baselineSays === "object" ? baselineSays : (recorded.decision ?? baselineSays);
      if (before === undefined)
        throw new TypeError("A call without a decision needs the replay to have a baseline policy.");
      const after = ofDraft.decide(recorded);
      counts.total += 1;
      if (typeof after === "string") countUndecided(after);
      else if (typeof before === "string") countUndecided(before);
      else if (before.effect === after.effect) counts.unchanged += 1;
      else
        countFlip(recorded, {
          before: before.effect,
          after: after.effect,
          before_rule_id: before.rule_id,
          after_rule_id: after.rule_id,
        });
    },
    report: () => ({
      ...counts,
      undecided: { ...undecided },
      by_change: byChange
        .rows()
        .map(({ before, after, flipped }) => ({ before, after, flipped }))
        .sort(riskiestFirst),
      by_rule: byRule.rows(),
      by_tool: byTool.rows(),
      by_user: byUser.rows(),
      examples: [...examples],
    }),
  };
}
