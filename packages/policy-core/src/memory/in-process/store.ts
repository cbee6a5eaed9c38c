import type { Change, Held, MemoryStore, Place, Read } from "../store.js";
import { Totals } from "./totals.js";
import { Values } from "./values.js";

export interface InProcessOptions {
  /** How long a session with no call or message is kept: a day unless set. With `Infinity`, nothing is swept. */
  readonly idleMs?: number;
  /** Roughly the most to hold: 1 GiB unless set. A memory that loses an entry to it is unknown until that would have expired. */
  readonly maxBytes?: number;
}

const BYTES_PER_ENTRY = 200;
const SWEEP_EVERY_MS = 60_000;

interface Contents {
  readonly totals: Totals;
  readonly values: Values;
  droppedAt: number | undefined;
}

interface Kept {
  withinMs: number | undefined;
  droppedAt: number | undefined;
  readonly places: Map<string, Contents>;
}

const bytesOf = ({ totals, values }: Contents): number =>
  (1 + totals.count + values.count) * BYTES_PER_ENTRY + 2 * values.characters;

/** A store whose answers need no waiting, for tests and replays, in which one call follows another. */
export interface ImmediateMemory {
  read(reads: readonly Read[], now: number): Held[];
  write(changes: readonly Change[], now: number): void;
}

export function immediateMemory({
  idleMs = 86_400_000,
  maxBytes = 2 ** 30,
}: InProcessOptions = {}): ImmediateMemory {
  const memories = new Map<string, Kept>();
  /** By scope, so that all of a session's memories go together. */
  const usedAt = new Map<string, number>();
  let bytes = 0;
  let sweptAt = Number.NEGATIVE_INFINITY;

  const sinceOf = ({ withinMs }: Pick<Kept, "withinMs">, now: number): number =>
    now - (withinMs ?? Number.POSITIVE_INFINITY);

  function keptFor({ memory, scope }: Place, now: number): Kept {
    const kept = memories.get(memory.signature) ?? {
      withinMs: undefined,
      droppedAt: undefined,
      places: new Map(),
    };
    memories.set(memory.signature, kept);
    kept.withinMs = memory.withinMs;
    if (memory.withinMs === undefined) usedAt.set(scope, now);
    return kept;
  }

  function sweep(now: number): void {
    if (idleMs === Number.POSITIVE_INFINITY || now - sweptAt < SWEEP_EVERY_MS) return;
    sweptAt = now;
    bytes = 0;
    for (const [scope, time] of usedAt) if (time <= now - idleMs) usedAt.delete(scope);
    for (const kept of memories.values()) {
      const since = sinceOf(kept, now);
      for (const [scope, contents] of kept.places) {
        contents.totals.expire(since);
        contents.values.expire(since);
        const isEmpty =
          contents.totals.count + contents.values.count === 0 && (contents.droppedAt ?? since) <= since;
        if (isEmpty || (kept.withinMs === undefined && !usedAt.has(scope))) kept.places.delete(scope);
        else bytes += bytesOf(contents);
      }
    }
  }

  function read({ place, keys }: Read, now: number): Held {
    const kept = keptFor(place, now);
    const since = sinceOf(kept, now);
    const contents = kept.places.get(place.scope);
    const isMemoryFull = kept.droppedAt !== undefined && kept.droppedAt > now - (kept.withinMs ?? idleMs);
    if (isMemoryFull || (contents?.droppedAt ?? since) > since) return { isFull: true };
    if (!contents) return {};
    return place.memory.holds === "totals"
      ? { totals: contents.totals.read(since, keys) }
      : { values: contents.values.read(since, keys) };
  }

  function apply(change: Change, now: number): void {
    const kept = keptFor(change.place, now);
    if (bytes > maxBytes && (change.kind === "add" || change.kind === "set")) {
      kept.droppedAt = now;
      return;
    }
    const known = kept.places.get(change.place.scope);
    const contents = known ?? { totals: new Totals(), values: new Values(), droppedAt: undefined };
    if (known) bytes -= bytesOf(known);
    else kept.places.set(change.place.scope, contents);
    if (change.kind === "add") contents.totals.add(change.call, change);
    else if (change.kind === "remove") contents.totals.remove(change.id);
    else if (change.kind === "clear") contents.values.clear(change.key);
    else if (!contents.values.set(change, sinceOf(kept, now))) contents.droppedAt = now;
    bytes += bytesOf(contents);
  }

  return {
    read(reads, now) {
      sweep(now);
      return reads.map((each) => read(each, now));
    },
    write(changes, now) {
      sweep(now);
      for (const change of changes) apply(change, now);
    },
  };
}

/** Memory that lasts as long as this process, for a guard or a command. */
export function inProcessMemory(options: InProcessOptions = {}): MemoryStore {
  const { read, write } = immediateMemory(options);
  let queue: Promise<unknown> = Promise.resolve();
  return {
    read: async (reads, now) => read(reads, now),
    write: async (changes, now) => write(changes, now),
    // No step here waits for anything slow, so one queue serves every place.
    exclusively(_places, work) {
      const result = queue.then(work);
      queue = result.catch(() => {});
      return result;
    },
  };
}
