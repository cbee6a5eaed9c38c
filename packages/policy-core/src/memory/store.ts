// What a store of memory must do. It knows nothing of policies: it keeps totals and values, by place.

/** One memory's contents for one session, user, agent or workspace. */
export interface Place {
  readonly memory: MemoryIdentity;
  /** JSON: `[user, session]`, `[user]`, `[agent]` or `[]`. */
  readonly scope: string;
}

export interface MemoryIdentity {
  readonly name: string;
  /** Changes with any edit but to `within`, and so starts the memory empty. */
  readonly signature: string;
  readonly holds: "totals" | "values";
  /** How long an entry counts. Without it, a session's entries last until the store finds the session idle. */
  readonly withinMs: number | undefined;
}

/** The call that an entry came from. */
export interface CallMark {
  readonly id: string;
  readonly tool: string;
  readonly time: number;
}

/** A call in a count or a sum. */
export interface Counted {
  /** Empty without `by`. Null if it could not be read, which makes every key unknown. */
  readonly key: string | null;
  /** In millionths, so that sums are exact. Null if it is not known, which makes its key unknown. */
  readonly millionths: bigint | null;
}

/** A newest value under its key, or a collected text, which is its own key. */
export interface Kept {
  readonly key: string;
  /** JSON data. Undefined if it was too large to keep, which makes its key unknown. */
  readonly value: unknown;
  /** Characters of the key and of the value as JSON. */
  readonly size: number;
}

export type Change =
  /** Adding the same call to a place again changes nothing. */
  | ({ readonly kind: "add"; readonly place: Place; readonly call: CallMark } & Counted)
  | { readonly kind: "remove"; readonly place: Place; readonly id: string }
  /** Replaces what the key held. Past `PLACE_LIMITS` it is dropped, and the place is full until it would have expired. */
  | ({ readonly kind: "set"; readonly place: Place; readonly call: CallMark } & Kept)
  | { readonly kind: "clear"; readonly place: Place; readonly key: string };

export interface Read {
  readonly place: Place;
  /** Left out, every key. */
  readonly keys?: readonly string[];
}

export interface Total {
  readonly key: string | null;
  readonly millionths: bigint;
  readonly calls: number;
  /** How many of those calls have no known amount. */
  readonly unknown: number;
  /** The last `CALLS_SHOWN`, oldest first. */
  readonly newest: readonly (CallMark & Pick<Counted, "millionths">)[];
}

/** What a place holds that is newer than its `withinMs`. The total of the null key comes with any other. */
export interface Held {
  readonly totals?: readonly Total[];
  /** Oldest first. */
  readonly values?: readonly (Pick<Kept, "key" | "value"> & { readonly call?: CallMark })[];
  /** Something was dropped for lack of room. */
  readonly isFull?: boolean;
}

export const CALLS_SHOWN = 10;

export const PLACE_LIMITS = { keys: 100_000, characters: 16 * 1024 * 1024 } as const;

/** A store that outlasts a process forgets a session that has not been used for this long. */
export const IDLE_SESSION_MS = 30 * 86_400_000;

export interface MemoryStore {
  /** Gives one `Held` for each read, in order. */
  read(reads: readonly Read[], now: number): Promise<Held[]>;
  /** Makes all of the changes or none. */
  write(changes: readonly Change[], now: number): Promise<void>;
  /** Runs `work` while no other call of this, in any process, has one of these places. */
  exclusively<Result>(places: readonly Place[], work: () => Promise<Result>): Promise<Result>;
}
