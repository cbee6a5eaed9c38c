// Times are milliseconds since 1970. A key, a scope and a value are JSON text, since they may hold U+0000.
export type {};

interface Entry {
  workspace_id: string;
  place_id: string;
  /** A digest of `key`, which may be too long for an index. */
  key_id: string;
  key: string;
  call_id: string;
  tool: string;
  time: number;
}

declare module "../database/tables.js" {
  interface Tables {
    /** One memory's contents for one session, user, agent or workspace. */
    memory_places: {
      workspace_id: string;
      id: string;
      /** A digest of the memory's definition. */
      memory_id: string;
      name: string;
      scope: string;
      within_ms: number | null;
      used_at: number;
      /** When something was last dropped for lack of room. */
      dropped_at: number | null;
    };
    memory_counts: Entry & { millionths: string | null };
    /** `value` is null if it was too large to keep. */
    memory_values: Entry & { value: string | null; size: number };
    /** A call whose record is masked, sealed for the key that made it, until memory has its outcome. */
    unsettled_calls: { workspace_id: string; call_id: string; sealed: string };
  }
}
