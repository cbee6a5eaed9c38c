// Turns what the search has in hand into the values that stand in for memory in an example.

import { readValue, segmentsOf } from "../../conditions/read-path.js";
import { Work } from "../../conditions/work.js";
import { readsVariable } from "../../expressions/reads.js";
import { isObject, type JsonObject } from "../../format/json-values.js";
import { type PathStep, stepsOf } from "../../format/paths.js";
import type { Policy, ToolCall } from "../../index.js";
import { amountOf, millionthsOf } from "../../memory/amounts.js";
import { compileTargets, keyOf, type Memory } from "../../memory/definition.js";
import { entryOf } from "../../memory/entries.js";
import { LAST_MESSAGES } from "../../memory/recalled.js";
import { memoryUsesOf } from "../../memory/uses.js";
import type { Example } from "../calls.js";
import { NOT_KNOWN } from "./condition-checks.js";
import type { MemoryVariable } from "./memory-variables.js";

const EXAMPLE_TIME = "2026-01-05T12:00:00Z";

export interface InHand {
  readonly memories: readonly MemoryVariable[];
  /** Whether a param could have this value instead, with all that the search has assumed still true. */
  mayBe(name: string, value: unknown): boolean;
}

const valueAt = (params: JsonObject, steps: readonly PathStep[]): unknown =>
  readValue(params, segmentsOf(steps)[0]);

function withValue(holder: unknown, [step, ...rest]: readonly PathStep[], value: unknown): unknown {
  if (typeof step !== "string") return step === undefined ? value : holder;
  const object = isObject(holder) ? holder : {};
  return { ...object, [step]: withValue(object[step], rest, value) };
}

/** The barest call has no amount and no key, which would leave the memory unknown. */
function fill(
  params: JsonObject,
  steps: readonly PathStep[],
  choices: unknown[],
  { mayBe }: InHand,
): JsonObject {
  const [name] = steps;
  if (typeof name !== "string" || valueAt(params, steps) != null) return params;
  const tries = choices.map((choice) => withValue(params, steps, choice) as JsonObject);
  return tries.find((each) => mayBe(name, each[name])) ?? params;
}

/** What was remembered before the call, if conditions are to see this total with the call in it. */
function totalBefore(memory: Memory, seen: number, call: ToolCall): number {
  const own =
    entryOf({ memory, scope: "" }, call, { readings: [call], work: new Work() })?.counted?.millionths ?? 0n;
  const before = (millionthsOf(seen) ?? 0n) - own;
  return before > 0n ? amountOf(before) : 0;
}

function emptyValue({ kind, by }: Memory): unknown {
  if (by) return {};
  return kind === "collect" ? [] : kind === "last" ? null : 0;
}

/** Gives a call the values of the memories that these policies' rules for it read, and a time if they read that. */
export function exampleMaker(policies: readonly Policy[]): (call: ToolCall, inHand: InHand) => Example {
  const time = policies.some(({ document }) => document.rules.some((rule) => readsVariable(rule, "now")))
    ? { time: EXAMPLE_TIME }
    : {};
  const readers = policies.flatMap(({ document, memory }) =>
    (memory ? document.rules : []).flatMap(({ enabled, monitor, targets, conditions = [] }) => {
      const names =
        enabled === false || monitor ? [] : conditions.flatMap(memoryUsesOf).map(({ name }) => name);
      const read = names.flatMap((name) => (name !== LAST_MESSAGES && memory?.memories.get(name)) || []);
      return read.length > 0 ? { isTarget: compileTargets(targets), read } : [];
    }),
  );

  return (bare, inHand) => {
    const read = new Map(
      readers.flatMap(({ isTarget, read }) => (isTarget(bare) ? read : [])).map((each) => [each.name, each]),
    );
    if (read.size === 0) return { call: bare, ...time };
    // Those that the search has an opinion on come last, and so have the last word.
    const variables = inHand.memories
      .filter(({ name }) => read.has(name))
      .sort((a, b) => a.variable.demands().length - b.variable.demands().length);
    let { params } = bare;
    for (const { definition } of read.values())
      if (definition.sum) params = fill(params, stepsOf(definition.sum).slice(1), [1, 0, 1_000_000], inHand);
    for (const { keySteps } of variables) if (keySteps) params = fill(params, keySteps, ["example"], inHand);

    const call = { ...bare, params };
    const values = new Map([...read].map(([name, memory]) => [name, emptyValue(memory)]));
    for (const { name, keySteps, variable } of variables) {
      const [memory, seen] = [read.get(name) as Memory, variable.value()];
      const value =
        memory.holds === "totals" && typeof seen === "number" ? totalBefore(memory, seen, call) : seen;
      const key = keySteps && keyOf(valueAt(params, keySteps));
      if (seen === NOT_KNOWN) values.delete(name);
      else if (key === undefined) values.set(name, value ?? null);
      else if (key !== null) values.set(name, { ...(values.get(name) as JsonObject), [key]: value });
    }
    return { call, ...(values.size > 0 && { memory: Object.fromEntries(values) }), ...time };
  };
}
