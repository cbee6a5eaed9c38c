import { isDeepStrictEqual } from "node:util";
import { mask } from "@rulebench/policy-core/secrets";
import { json } from "../database/index.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { newCallId } from "../tool-history/call-ids.js";
import type { RecordedChange } from "./schemas.js";

/** Beside callers, the operator's commands and the sign-on provider's claims make changes. */
export interface Changer extends Pick<Caller, "workspace_id" | "id" | "name"> {
  readonly role: Caller["role"] | "operator" | "sign_on";
}

// No member's id can have a star.
export const operatorIn = (workspace_id: string): Changer => ({
  workspace_id,
  id: "*operator",
  name: "The operator",
  role: "operator",
});
export const signOnIn = (workspace_id: string): Changer => ({
  workspace_id,
  id: "*sign-on",
  name: "Single sign-on",
  role: "sign_on",
});

type Fields = Record<string, unknown>;

/** With no `before` the thing was created, and with no `after` it was removed. */
interface Change extends Pick<RecordedChange, "kind" | "target"> {
  readonly before?: object | undefined;
  readonly after?: object | undefined;
}

const BOOKKEEPING = ["id", "revision", "created_at"];
const LONGEST_VALUE = 20_000;

function shortened(value: unknown): unknown {
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : value;
}

function toStore(fields: Fields, names: readonly string[]): Fields {
  const masked = mask(Object.fromEntries(names.map((name) => [name, fields[name] ?? null]))).value;
  return Object.fromEntries(Object.entries(masked).map(([name, value]) => [name, shortened(value)]));
}

/** Call it in the transaction that makes the change, so that neither is stored without the other. */
export async function recordChange({ db }: Service, by: Changer, change: Change): Promise<void> {
  const [before, after] = [change.before, change.after] as (Fields | undefined)[];
  const names = Object.keys({ ...before, ...after }).filter(
    (name) =>
      !BOOKKEEPING.includes(name) && !isDeepStrictEqual(before?.[name] ?? null, after?.[name] ?? null),
  );
  if (before && after && names.length === 0) return;
  await db
    .insertInto("changes")
    .values({
      workspace_id: by.workspace_id,
      id: newCallId(),
      actor_id: by.id,
      actor_name: by.name,
      actor_kind: by.role === "admin" ? "member" : by.role,
      kind: change.kind,
      action: before ? (after ? "changed" : "removed") : "created",
      target_id: change.target.id,
      target_name: change.target.name,
      before: before ? json(toStore(before, names)) : null,
      after: after ? json(toStore(after, names)) : null,
    })
    .execute();
}
