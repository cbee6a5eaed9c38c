// Turns what a store holds, or values that stand in for it, into what conditions read.
import { isObject } from "../format/json-values.js";
import type { MemoryOrigin } from "../schemas/memory-origin.js";
import { amountOf, millionthsOf } from "./amounts.js";
import type { Memory } from "./definition.js";
import type { Entry } from "./entries.js";
import type { Recalled } from "./recalled.js";
import { CALLS_SHOWN, type CallMark, type Held, type Total } from "./store.js";

const unknown = (why: string): Recalled => ({
  unknown: { cause: "no_memory", detail: `is not known, since ${why}` },
});

const shown = ({ id, tool, time }: CallMark): MemoryOrigin["calls"][number] => ({
  id,
  tool,
  time: new Date(time).toISOString(),
});

/** Values by name, as a person writes them: a number, a value or a list, or with `by` an object of those. */
export function heldFrom(memory: Memory, standIn: unknown): Held {
  if (memory.kind === "collect")
    return { values: [standIn ?? []].flat().map((text) => ({ key: String(text), value: null })) };
  if (memory.by && !isObject(standIn)) return { isFull: true };
  const byKey = memory.by ? Object.entries(standIn as object) : [["", standIn] as const];
  if (memory.holds === "values")
    return { values: byKey.flatMap(([key, value]) => (value == null ? [] : { key, value })) };
  return {
    totals: byKey.map(([key, amount]) => {
      const millionths = millionthsOf(amount);
      return {
        key,
        millionths: millionths ?? 0n,
        calls: 0,
        unknown: Number(millionths === null),
        newest: [],
      };
    }),
  };
}

function totalFor(
  memory: Memory,
  totals: readonly Total[],
  present: Entry["counted"],
  key: string,
): Recalled {
  const total = totals.find((each) => each.key === key);
  const isIn = present?.key === key;
  if (present?.key === null) return unknown("this call's key cannot be read");
  if (totals.some((each) => each.key === null)) return unknown("an earlier call's key could not be read");
  const cause =
    memory.kind === "sum"
      ? "has no amount of at least 0, or may not belong in it"
      : "may or may not belong in it";
  if (isIn && present.millionths === null) return unknown(`this call ${cause}`);
  if (total?.unknown) return unknown(`an earlier call ${cause}`);
  const added = isIn ? (present.millionths as bigint) : 0n;
  return {
    value: amountOf((total?.millionths ?? 0n) + added),
    origin: () => ({
      within: memory.definition.within,
      this_call: isIn ? amountOf(added) : undefined,
      count: total?.calls ?? 0,
      calls: (total?.newest ?? []).map((call) => ({
        ...shown(call),
        amount: memory.kind === "sum" ? amountOf(call.millionths ?? 0n) : undefined,
      })),
    }),
  };
}

function valuesOf(memory: Memory, values: NonNullable<Held["values"]>, value: unknown): Recalled {
  if (values.some((each) => each.value === undefined)) return unknown("a value was too large to keep");
  return {
    value,
    origin() {
      const calls = [
        ...new Map(values.flatMap(({ call }) => (call ? [[call.id, call] as const] : []))).values(),
      ];
      return {
        within: memory.definition.within,
        count: calls.length,
        calls: calls.slice(-CALLS_SHOWN).map(shown),
      };
    },
  };
}

interface Sources {
  /** Undefined if the call names no session or agent where the memory needs one. */
  readonly scope: string | undefined;
  readonly held: Held | undefined;
  /** The call's own entry, which a count or a sum includes. */
  readonly present: Entry["counted"];
}

/** One memory as a call sees it. With `by` and no key, it is an object of all its keys. */
export function recall(memory: Memory, { scope, held, present }: Sources, key?: string): Recalled {
  if (!held)
    return unknown(scope === undefined ? `the call has no ${memory.per}` : "no store of memory is at hand");
  if (held.isFull) return unknown("it has gone past its limit of size");
  const { totals = [], values = [] } = held;
  if (memory.kind === "collect")
    return valuesOf(
      memory,
      values,
      values.map((each) => each.key),
    );

  const wanted = memory.by ? key : "";
  if (memory.kind === "last") {
    if (wanted === undefined)
      return valuesOf(memory, values, Object.fromEntries(values.map((each) => [each.key, each.value])));
    const found = values.filter((each) => each.key === wanted);
    return valuesOf(memory, found, found[0]?.value);
  }
  if (wanted !== undefined) return totalFor(memory, totals, present, wanted);

  const all: [string, unknown][] = [];
  for (const each of new Set([...totals, ...(present ? [present] : [])].map((total) => total.key ?? ""))) {
    const total = totalFor(memory, totals, present, each);
    if (total.unknown) return total;
    all.push([each, total.value]);
  }
  return { value: Object.fromEntries(all) };
}
