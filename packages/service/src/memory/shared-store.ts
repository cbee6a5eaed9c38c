import type { Change, Held, MemoryStore, Read } from "@rulebench/policy-core";
import DataLoader from "dataloader";
import type { Service } from "../runtime/index.js";
import { placeIdOf } from "./ids.js";
import { readPlaces } from "./reading.js";
import { holdPlaces } from "./store.js";
import { writeChanges } from "./writing.js";

type Addition = Extract<Change, { kind: "add" }>;

function withAdded(held: Held, added: readonly Addition[] | undefined): Held {
  if (!added) return held;
  const totals = new Map(held.totals?.map((total) => [total.key, total]));
  for (const { key, millionths } of added) {
    const total = totals.get(key) ?? { key, millionths: 0n, calls: 0, unknown: 0, newest: [] };
    totals.set(key, {
      ...total,
      millionths: total.millionths + (millionths ?? 0n),
      calls: total.calls + 1,
      unknown: total.unknown + Number(millionths === null),
    });
  }
  return { totals: [...totals.values()] };
}

/**
 * Memory for steps that start together in one transaction, and only add to counts. It takes all their places with one
 * statement and reads with another. Steps on one place take turns, and see what the earlier ones added, which
 * `flush` stores. A total does not list its calls, as only a trace shows them.
 */
export function sharedMemory(
  service: Service,
  workspaceId: string,
): MemoryStore & { flush(): Promise<void> } {
  const startedAt = Date.now();
  const added = new Map<string, Addition[]>();
  const lastTurns = new Map<string, Promise<unknown>>();
  const locks = new DataLoader<string, string>(async (ids) => {
    await holdPlaces(service, workspaceId, ids);
    return ids;
  });
  const stored = new DataLoader<Read, Held, string>(
    (reads) => readPlaces(service, workspaceId, reads, { now: startedAt, listsCalls: false }),
    { cacheKeyFn: ({ place, keys }) => JSON.stringify([placeIdOf(place), place.memory.withinMs, keys]) },
  );

  return {
    async read(reads) {
      const held = await Promise.all(reads.map((read) => stored.load(read)));
      return reads.map(({ place }, index) => withAdded(held[index] as Held, added.get(placeIdOf(place))));
    },
    async write(changes) {
      for (const change of changes as readonly Addition[]) {
        const id = placeIdOf(change.place);
        added.get(id)?.push(change) ?? added.set(id, [change]);
      }
    },
    exclusively(places, work) {
      const ids = places.map(placeIdOf);
      const turn = Promise.all(ids.flatMap((id) => [locks.load(id), lastTurns.get(id)])).then(work);
      const ended = turn.catch(() => {});
      for (const id of ids) lastTurns.set(id, ended);
      return turn;
    },
    flush: () => writeChanges(service, workspaceId, [...added.values()].flat(), Date.now()),
  };
}
