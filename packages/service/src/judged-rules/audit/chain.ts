import type { Selectable } from "kysely";
import type { Tables } from "../../database/index.js";
import { hashOf } from "../hash.js";

export type StoredEntry = Omit<Selectable<Tables["audit_entries"]>, "workspace_id">;

export const FIRST_PREVIOUS_HASH = "0".repeat(64);

export const HASHED_COLUMNS = [
  "sequence",
  "id",
  "timestamp",
  "action",
  "actor",
  "actor_name",
  "resource_type",
  "resource_id",
  "input_hash",
  "verdict",
  "details",
  "previous_hash",
] as const;

export function entryHash(entry: Omit<StoredEntry, "entry_hash">): string {
  return hashOf(HASHED_COLUMNS.map((column) => entry[column]));
}
