import { matchesAnotherSpelling } from "../chain/spellings.js";
import { type CompileOptions, compileCondition } from "../conditions/compile-condition.js";
import { type Segment, segmentsOf } from "../conditions/read-path.js";
import { isUnknown } from "../conditions/result.js";
import type { Work } from "../conditions/work.js";
import { parseDuration } from "../format/durations.js";
import { compileGlob } from "../format/glob.js";
import { jsonInKeyOrder } from "../format/json-values.js";
import { stepsOf } from "../format/paths.js";
import type { ToolCall } from "../schemas/call.js";
import type { MemoryDefinition, Target } from "../schemas/policy.js";
import type { MemoryIdentity } from "./store.js";

export type MemoryKind = "count" | "sum" | "last" | "collect";

export const MEMORY_KINDS: readonly MemoryKind[] = ["count", "sum", "last", "collect"];

export const kindOf = (definition: MemoryDefinition): MemoryKind =>
  MEMORY_KINDS.find((kind) => definition[kind] !== undefined) as MemoryKind;

export const isTotal = (kind: MemoryKind): boolean => kind === "count" || kind === "sum";

/** A path that starts with `params` or `result`. */
export interface MemoryPath {
  readonly root: "params" | "result";
  readonly segments: readonly [Segment, ...Segment[]];
}

export function memoryPathOf(text: string): MemoryPath {
  const [root, ...steps] = stepsOf(text);
  return { root: root as MemoryPath["root"], segments: segmentsOf(steps) };
}

export interface Memory extends MemoryIdentity {
  readonly definition: MemoryDefinition;
  readonly kind: MemoryKind;
  readonly per: NonNullable<MemoryDefinition["per"]>;
  readonly paths: readonly MemoryPath[];
  readonly by: MemoryPath | undefined;
  /** Whether a call, under one reading, enters it. Undefined if a condition is unknown. */
  takes(call: ToolCall, work: Work): boolean | undefined;
}

export function compileTargets(targets: Target[] | undefined): (call: ToolCall) => boolean {
  if (!targets) return () => true;
  const globOf = (pattern: string | undefined) => (pattern === undefined ? undefined : compileGlob(pattern));
  const tests = targets.map(({ tool, pack }) => ({ tool: globOf(tool), pack: globOf(pack) }));
  return (call) =>
    tests.some(
      ({ tool, pack }) => (!tool || tool(call.tool)) && (!pack || (!!call.pack && pack(call.pack))),
    ) || matchesAnotherSpelling({ targets }, call);
}

/** The same for two definitions that differ only in `within`, or in how they are written. */
export const signatureOf = (
  name: string,
  { within: _, per = "session", ...rest }: MemoryDefinition,
): string => jsonInKeyOrder([name, per, rest]);

export function compileMemory(name: string, definition: MemoryDefinition, options: CompileOptions): Memory {
  const { targets, sum, last, collect, by, per = "session", within } = definition;
  const kind = kindOf(definition);
  const isTarget = compileTargets(targets);
  const conditions = (definition.conditions ?? []).map((condition) => compileCondition(condition, options));
  return {
    name,
    signature: signatureOf(name, definition),
    holds: isTotal(kind) ? "totals" : "values",
    withinMs: within === undefined ? undefined : parseDuration(within),
    definition,
    kind,
    per,
    paths: [sum ?? last ?? collect ?? []].flat().map(memoryPathOf),
    by: by === undefined ? undefined : memoryPathOf(by),
    takes(call, work) {
      if (!isTarget(call)) return false;
      const results = conditions.map((condition) => condition.test(call, work));
      if (results.includes(false)) return false;
      return results.some(isUnknown) ? undefined : true;
    },
  };
}

/** A memory that messages enter, and no call. */
export const builtIn = (name: string, kind: "last" | "collect"): Memory => ({
  name,
  signature: name,
  holds: "values",
  withinMs: undefined,
  definition: {},
  kind,
  per: "session",
  paths: [],
  by: undefined,
  takes: () => false,
});

/** Whose memory a call reads and enters, or undefined if the call does not say. */
export function scopeOf(
  { per }: Memory,
  { user, session, agent, origin }: Pick<ToolCall, "session" | "agent" | "origin"> & { user: { id: string } },
): string | undefined {
  switch (per) {
    case "session":
      return session ? JSON.stringify([user.id, session]) : undefined;
    case "user":
      return JSON.stringify([user.id]);
    case "agent": {
      // A name that nobody vouches for must neither spend another agent's budget nor open a new one.
      const name = (origin?.unclaimed ? origin.unclaimed.agent : agent) ?? origin?.host;
      return name ? JSON.stringify([name]) : undefined;
    }
    case "workspace":
      return "[]";
  }
}

/** A string, or a number as text. A whole number past 2^53 may have been another. */
export function keyOf(value: unknown): string | null {
  if (typeof value === "string") return value;
  return typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : null;
}
