import type { CompileOptions } from "../conditions/compile-condition.js";
import { readValue, segmentsOf } from "../conditions/read-path.js";
import { unreadable } from "../conditions/result.js";
import { Work } from "../conditions/work.js";
import { stepsOf } from "../format/paths.js";
import type { ToolCall } from "../schemas/call.js";
import type { PolicyDocument, ToolRule } from "../schemas/policy.js";
import { builtIn, compileMemory, compileTargets, keyOf, type Memory, scopeOf } from "./definition.js";
import { type Entry, entryOf } from "./entries.js";
import { heldFrom, recall } from "./recall.js";
import { LAST_MESSAGES, type Recall, USER_MESSAGES } from "./recalled.js";
import type { Held, Read } from "./store.js";
import { memoryUsesOf } from "./uses.js";

/** What one call has to do with memory. */
export interface MemoryPlan {
  /** What the rules that target it may read. */
  readonly reads: readonly Read[];
  readonly entries: readonly Entry[];
  /** `held` has an answer for each of `reads`, or is left out if there is no store. `standIns` take a memory's place. */
  recall(sources: { held?: readonly Held[]; standIns?: Readonly<Record<string, unknown>> }): Recall;
}

export interface PolicyMemory {
  /** By name, with the built-in ones that a rule reads. */
  readonly memories: ReadonlyMap<string, Memory>;
  /** The block rules that test a count or a sum, which no approval passes. */
  readonly budgets: ReadonlySet<ToolRule>;
  /** Undefined if the call neither reads nor enters a memory. */
  planOf(call: ToolCall): MemoryPlan | undefined;
}

interface Options extends CompileOptions {
  /** Checks a call, and gives each of its readings. */
  readingsOf(call: ToolCall): readonly ToolCall[];
}

/** Undefined for a policy that has no use for memory, which then pays nothing for it. */
export function compilePolicyMemory(document: PolicyDocument, options: Options): PolicyMemory | undefined {
  const readers = document.rules.flatMap((rule) => {
    const uses = rule.enabled === false ? [] : (rule.conditions ?? []).flatMap(memoryUsesOf);
    return uses.length > 0 ? { rule, uses, isTarget: compileTargets(rule.targets) } : [];
  });
  const declared = Object.entries(document.memory ?? {}).map(([name, each]) =>
    compileMemory(name, each, options),
  );
  if (readers.length + declared.length === 0) return undefined;

  const namesRead = new Set(readers.flatMap(({ uses }) => uses.map(({ name }) => name)));
  const builtIns = [builtIn(USER_MESSAGES, "collect"), builtIn(LAST_MESSAGES, "last")];
  const memories = new Map(
    [...declared, ...builtIns.filter(({ name }) => namesRead.has(name))].map((each) => [each.name, each]),
  );
  const keyPaths = new Map(
    readers.flatMap(({ uses }) => uses.map(({ key }) => [key, segmentsOf(stepsOf(key))[0]])),
  );
  const named = (name: string): Memory => memories.get(name) as Memory;

  /** Undefined for a memory with no `by`, and null if the key cannot be read. */
  function keyFor(
    { by }: Memory,
    keyPath: string | undefined,
    { params }: ToolCall,
  ): string | null | undefined {
    return (
      by && keyOf(readValue(params, keyPath === undefined ? by.segments[0] : (keyPaths.get(keyPath) ?? [])))
    );
  }

  function planOf(call: ToolCall): MemoryPlan | undefined {
    const readings = options.readingsOf(call);
    const work = new Work();
    let isTouched = false;
    const entries: Entry[] = [];
    for (const memory of declared) {
      const scope = scopeOf(memory, call);
      const entry = scope === undefined ? undefined : entryOf({ memory, scope }, call, { readings, work });
      if (entry) entries.push(entry);
    }

    const keysByMemory = new Map<Memory, string[] | undefined>();
    for (const { uses, isTarget } of readers) {
      if (!readings.some(isTarget)) continue;
      isTouched = true;
      for (const { name, isWhole, key: keyPath } of uses) {
        const memory = named(name);
        const key = isWhole ? undefined : keyFor(memory, keyPath, call);
        const keys = keysByMemory.has(memory) ? keysByMemory.get(memory) : [];
        keysByMemory.set(memory, key === undefined ? undefined : keys?.concat(key ?? []));
      }
    }
    if (!isTouched && entries.length === 0) return undefined;
    const reads: Read[] = [];
    for (const [memory, keys] of keysByMemory) {
      const scope = scopeOf(memory, call);
      if (scope !== undefined) reads.push({ place: { memory, scope }, keys });
    }

    return {
      reads,
      entries,
      recall({ held, standIns }) {
        function read(memory: Memory, key?: string): ReturnType<Recall["whole"]> {
          const index = reads.findIndex(({ place }) => place.memory === memory);
          const hasStandIn = standIns !== undefined && Object.hasOwn(standIns, memory.name);
          const entry = hasStandIn
            ? entryOf({ memory, scope: "" }, call, { readings, work })
            : entries.find(({ place }) => place.memory === memory);
          const sources = {
            scope: reads[index]?.place.scope,
            held: hasStandIn ? heldFrom(memory, standIns[memory.name]) : held?.[index],
            present: entry?.counted,
          };
          return recall(memory, sources, key);
        }
        return {
          whole: (name) => read(named(name)),
          forCall(name, keyPath) {
            const key = keyFor(named(name), keyPath, call);
            if (key === null)
              return {
                unknown: unreadable("is not known, since the call has no string or number as its key"),
              };
            return read(named(name), key);
          },
        };
      },
    };
  }

  const budgets = readers.filter(
    ({ rule, uses }) => rule.effect === "block" && uses.some(({ name }) => named(name).holds === "totals"),
  );
  return { memories, budgets: new Set(budgets.map(({ rule }) => rule)), planOf };
}
