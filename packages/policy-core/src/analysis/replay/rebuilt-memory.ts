// One policy's memory, made again from recorded calls. It knows where the record has gaps, and is unknown there.
import { readValue, readValues, UnreadableList, WrongShape } from "../../conditions/read-path.js";
import { stepsOf } from "../../format/paths.js";
import type { Condition, Policy } from "../../index.js";
import { compileTargets, keyOf, type Memory, type MemoryPath, scopeOf } from "../../memory/definition.js";
import { countChanges, resultChanges, unwrapResult } from "../../memory/entries.js";
import { immediateMemory } from "../../memory/in-process/store.js";
import { type Said, userMessageChanges } from "../../memory/messages.js";
import type { PolicyMemory } from "../../memory/policy-memory.js";
import { type Recall, type Recalled, USER_MESSAGES } from "../../memory/recalled.js";
import { holdsMask, maskedSteps, overlap } from "./masks.js";
import type { RecordedCall } from "./recorded-call.js";

const MAX_BYTES = 2 ** 28;
const DAY_MS = 86_400_000;

const NOT_RECORDED: Recalled = {
  unknown: { cause: "not_recorded", detail: "cannot be rebuilt from what was recorded" },
};

/** When a place last missed a call that may have entered it, by key. Under null, one that may have had any key. */
type Gaps = Map<string | null, number>;

interface Passage {
  readonly now: number;
  /** Undefined if it is not known whether the call would have run. */
  readonly runs: boolean | undefined;
  readonly isMasked: ((condition: Condition) => boolean) | undefined;
}

export interface RebuiltMemory {
  recallFor(recorded: RecordedCall, now: number): Recall | undefined;
  /** Whether calls from before the record began may still be in a memory that this call reads. */
  reachesBack(recorded: RecordedCall, now: number): boolean;
  enter(recorded: RecordedCall, passage: Passage): void;
  hear(said: Said, now: number): void;
}

/** Whether what a path leads to was lost. A mask inside the value is kept, and judged where it is read. */
function isLost({ root, segments }: MemoryPath, { call, outcome }: RecordedCall): boolean {
  if (root === "result" && outcome?.result === undefined) return true;
  return readValues(root === "params" ? call.params : unwrapResult(outcome?.result), segments).some(
    (value) => {
      const shape = value instanceof UnreadableList ? value.shape : value;
      return shape instanceof WrongShape && typeof shape.value === "string" && holdsMask(shape.value);
    },
  );
}

/** `since` is when the record begins, if there were calls before that. */
export function rebuildMemory(policy: Policy, { since }: { since: number | undefined }): RebuiltMemory {
  const declared = policy.memory as PolicyMemory;
  const store = immediateMemory({ idleMs: Number.POSITIVE_INFINITY, maxBytes: MAX_BYTES });
  const targets = new Map(
    [...declared.memories.values()].map((each) => [each, compileTargets(each.definition.targets)]),
  );
  const gaps = new Map<string, Gaps>();
  const sessionsHeard = new Set<string | undefined>();
  const sessionStarts = new Map<string, number>();
  const placeId = ({ name }: Memory, scope: string): string => `${name} ${scope}`;
  let count = 0;

  function reachesBefore({ withinMs, per }: Memory, scope: string, now: number): boolean {
    if (since === undefined || now - (withinMs ?? Number.POSITIVE_INFINITY) >= since) return false;
    // A session that was idle for a day has been forgotten.
    return per !== "session" || (sessionStarts.get(scope) ?? now) - DAY_MS < since;
  }

  /** The key that a call enters, or null if that was not recorded. */
  function keyIn({ by }: Memory, recorded: RecordedCall): string | null {
    if (!by) return "";
    const root = by.root === "params" ? recorded.call.params : unwrapResult(recorded.outcome?.result);
    const key = keyOf(readValue(root, by.segments[0]));
    return holdsMask(key) ? null : key;
  }

  function isMaskedFor(
    { definition }: Memory,
    { masked = [] }: RecordedCall,
    { isMasked }: Passage,
  ): boolean {
    const read = [definition.sum, definition.by].map(stepsOf).filter(([root]) => root === "params");
    return (
      read.some(([, ...steps]) => masked.some((path) => overlap(steps, maskedSteps(path)))) ||
      (isMasked !== undefined && (definition.conditions ?? []).some(isMasked))
    );
  }

  return {
    hear(said, now) {
      const memory = declared.memories.get(USER_MESSAGES);
      if (memory) sessionsHeard.add(scopeOf(memory, said));
      store.write(userMessageChanges(declared, { said, now }), now);
    },

    reachesBack: ({ call }, now) =>
      since !== undefined &&
      (declared.planOf(call)?.reads ?? []).some(({ place }) =>
        reachesBefore(place.memory as Memory, place.scope, now),
      ),

    recallFor({ call }, now) {
      const plan = declared.planOf(call);
      if (!plan) return undefined;
      const held = store.read(plan.reads, now);
      const recall = plan.recall({ held });
      function hasGap(name: string, key: string | undefined): boolean {
        const index = plan?.reads.findIndex(({ place }) => place.memory.name === name) as number;
        const place = plan?.reads[index]?.place;
        if (!place) return false;
        const memory = place.memory as Memory;
        if (name === USER_MESSAGES && !sessionsHeard.has(place.scope)) return true;
        if (held[index]?.isFull || reachesBefore(memory, place.scope, now)) return true;
        const missed = gaps.get(placeId(memory, place.scope)) ?? new Map();
        const times = key === undefined ? [...missed.values()] : [missed.get(key), missed.get(null)];
        return times.some((time) => time > now - (memory.withinMs ?? Number.POSITIVE_INFINITY));
      }
      return {
        whole: (name) => (hasGap(name, undefined) ? NOT_RECORDED : recall.whole(name)),
        forCall(name, keyPath) {
          const { by } = (declared.memories.get(name) as Memory).definition;
          const steps = keyPath === undefined ? stepsOf(by).slice(1) : stepsOf(keyPath);
          const key = by === undefined ? "" : keyOf(readValue(call.params, steps as (string | number)[]));
          return key !== null && hasGap(name, key) ? NOT_RECORDED : recall.forCall(name, keyPath);
        },
      };
    },

    enter(recorded, passage) {
      const { now, runs } = passage;
      const { call, outcome } = recorded;
      if (since !== undefined && call.session) {
        const scope = JSON.stringify([call.user.id, call.session]);
        if (!sessionStarts.has(scope)) sessionStarts.set(scope, now);
      }
      if (runs === false) return;
      const entries = declared.planOf(call)?.entries ?? [];
      const mark = { id: `${++count}`, tool: call.tool, time: now };
      for (const [memory, isTarget] of targets) {
        const scope = scopeOf(memory, call);
        const entry = entries.find(({ place }) => place.memory === memory);
        const isMasked = (entry || isTarget(call)) && isMaskedFor(memory, recorded, passage);
        const isValues = memory.holds === "values";
        if (scope === undefined || !(entry || isMasked) || (isValues && outcome?.status === "failed"))
          continue;
        const key = keyIn(memory, recorded);
        const lacksResult =
          isValues &&
          (outcome?.status !== "succeeded" ||
            [...memory.paths, ...(memory.by ? [memory.by] : [])].some((path) => isLost(path, recorded)) ||
            (memory.by?.root === "result" && key === null && holdsMask(outcome.result)));
        const id = placeId(memory, scope);
        if (!entry || !runs || isMasked || lacksResult) {
          gaps.set(id, (gaps.get(id) ?? new Map()).set(key, now));
          continue;
        }
        store.write(
          [
            ...countChanges([entry], mark),
            ...resultChanges([entry], mark, { params: call.params, result: outcome?.result }),
          ],
          now,
        );
        // A newest value replaces whatever was missed before it.
        if (memory.kind === "last" && key !== null) gaps.get(id)?.delete(key);
      }
    },
  };
}
