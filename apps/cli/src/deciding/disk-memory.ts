// Each hook is a process of its own, so its memory is on disk: a file for each place, and one lock for the folder.
import { hash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  type Change,
  IDLE_SESSION_MS,
  inProcessMemory,
  type MemoryStore,
  PLACE_LIMITS,
  type Place,
  type Stores,
} from "@rulebench/policy-core";

const SWEEP_EVERY_MS = 10 * 60_000;
const SWEPT = "swept";

type Entry =
  Omit<Extract<Change, { kind: "add" }>, "place"> | Omit<Extract<Change, { kind: "set" }>, "place">;

interface PlaceFile {
  readonly withinMs: number | undefined;
  readonly usedAt: number;
  readonly droppedAt?: number;
  readonly entries: readonly Entry[];
}

const digest = (text: string): string => hash("sha256", text, "hex").slice(0, 32);

/** Outside the project, where the agent would be free to change it. */
export function stateFolder(): string {
  const state = process.env.XDG_STATE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".local", "state");
  return join(state, "rulebench");
}

export const memoryFolderOf = (policyFile: string): string =>
  join(stateFolder(), "memory", digest(policyFile));

/** A file that is there and cannot be read throws, so its memory is unknown and never empty. */
function load(file: string): PlaceFile | undefined {
  if (!statSync(file, { throwIfNoEntry: false })) return undefined;
  const kept: PlaceFile = JSON.parse(readFileSync(file, "utf8"));
  const revived = (entry: Entry): Entry =>
    entry.kind === "add" && entry.millionths !== null
      ? { ...entry, millionths: BigInt(entry.millionths) }
      : entry;
  return { ...kept, entries: kept.entries.map(revived) };
}

function save(file: string, kept: PlaceFile): void {
  const text = JSON.stringify(kept, (_key, value) => (typeof value === "bigint" ? String(value) : value));
  writeFileSync(`${file}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

const unexpired = ({ entries, withinMs = Number.POSITIVE_INFINITY }: PlaceFile, now: number): Entry[] =>
  entries.filter(({ call }) => call.time > now - withinMs);

function changed(kept: PlaceFile, changes: readonly Change[], now: number): PlaceFile {
  const before = unexpired(kept, now);
  const entries = new Map(before.map((entry) => [entry.kind === "add" ? entry.call.id : entry.key, entry]));
  for (const { place: _, ...change } of changes) {
    if (change.kind === "remove") entries.delete(change.id);
    else if (change.kind === "add") entries.set(change.call.id, entries.get(change.call.id) ?? change);
    else entries.delete(change.key);
    if (change.kind === "set") entries.set(change.key, change);
  }
  const sizes = [...entries.values()].flatMap((entry) => (entry.kind === "set" ? entry.size : []));
  const isFull =
    sizes.length > PLACE_LIMITS.keys || sizes.reduce((sum, size) => sum + size, 0) > PLACE_LIMITS.characters;
  return isFull ? { ...kept, droppedAt: now, entries: [] } : { ...kept, entries: [...entries.values()] };
}

/** Removes what has expired. A file's name starts with its scope, so that an idle session's files go together. */
function sweep(folder: string, now: number): void {
  const sweptAt = statSync(join(folder, SWEPT), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - sweptAt < SWEEP_EVERY_MS) return;
  writeFileSync(join(folder, SWEPT), "");
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => {
      try {
        return {
          path: join(folder, name),
          scope: name.split("-")[0],
          kept: load(join(folder, name)) as PlaceFile,
        };
      } catch {
        return [];
      }
    });
  const inUse = new Set(
    files.flatMap(({ scope, kept }) => (kept.usedAt > now - IDLE_SESSION_MS ? scope : [])),
  );
  for (const { path, scope, kept } of files) {
    const entries = unexpired(kept, now);
    if (kept.withinMs === undefined ? !inUse.has(scope) : kept.usedAt <= now - kept.withinMs) rmSync(path);
    else if (entries.length < kept.entries.length) save(path, { ...kept, entries });
  }
}

interface DiskMemory {
  readonly memory: MemoryStore;
  transaction<Result>(work: (stores: Stores) => Promise<Result>): Promise<Result>;
}

/** The options that give a `policyDecider` memory in a folder, which any number of processes may share. */
export function diskMemory(folder: string): DiskMemory {
  const fileOf = ({ memory, scope }: Place): string =>
    join(folder, `${digest(scope)}-${digest(memory.signature)}.json`);
  const memory: MemoryStore = {
    read: (reads, now) =>
      Promise.all(
        reads.map(async (read) => {
          const { place } = read;
          const { entries = [], droppedAt } = load(fileOf(place)) ?? {};
          if (
            droppedAt !== undefined &&
            droppedAt > now - (place.memory.withinMs ?? Number.POSITIVE_INFINITY)
          )
            return { isFull: true };
          const held = inProcessMemory();
          await held.write(
            entries.map((entry) => ({ ...entry, place })),
            now,
          );
          return (await held.read([read], now))[0] ?? {};
        }),
      ),
    async write(changes, now) {
      for (const place of new Set(changes.map((change) => change.place))) {
        const kept = { entries: [], ...load(fileOf(place)), withinMs: place.memory.withinMs, usedAt: now };
        save(
          fileOf(place),
          changed(
            kept,
            changes.filter((change) => change.place === place),
            now,
          ),
        );
      }
      sweep(folder, now);
    },
    // Every step that writes is in a transaction, which holds the whole folder.
    exclusively: (_places, work) => work(),
  };
  return {
    memory,
    async transaction(work) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const { default: lockfile } = await import("proper-lockfile");
      const retries = { retries: 400, minTimeout: 5, maxTimeout: 50, randomize: true };
      const release = await lockfile.lock(folder, {
        lockfilePath: join(folder, "lock"),
        stale: 10_000,
        retries,
      });
      try {
        return await work({ memory });
      } finally {
        await release();
      }
    },
  };
}
