import { mask } from "@rulebench/policy-core/secrets";
import type { JudgeInput } from "@rulebench/rule-eval";
import { invalid, notFound } from "../../requests/index.js";
import type { Service } from "../../runtime/index.js";
import { readPage, TOTAL } from "../paging.js";
import { HASHED_COLUMNS, type StoredEntry } from "./chain.js";
import type { AuditAction, AuditEntry, AuditPage, AuditQuery } from "./schemas.js";

const LARGEST_LISTED_INPUT = 50_000;
const LATEST_MOMENT = Date.parse("9999-12-31T00:00:00Z");

/** The inputs with these hashes, leaving out those longer than `largest` as JSON. */
export async function readAuditInputs(
  { db }: Service,
  workspaceId: string,
  hashes: readonly string[],
  largest?: number,
): Promise<Map<string, JudgeInput>> {
  if (hashes.length === 0) return new Map();
  const rows = await db
    .selectFrom("audit_inputs")
    .select(["input_hash", "input"])
    .where("workspace_id", "=", workspaceId)
    .where("input_hash", "in", [...new Set(hashes)])
    .$if(largest !== undefined, (query) => query.where("size", "<=", largest ?? 0))
    .execute();
  return new Map(rows.map(({ input_hash, input }) => [input_hash, input]));
}

function withInput({ verdict, ...entry }: StoredEntry, inputs: ReadonlyMap<string, JudgeInput>): AuditEntry {
  const stored = inputs.get(entry.input_hash);
  // The chain cannot be rewritten, so a call that was stored with a secret unrecognised is masked as it is read.
  const input = entry.action === "classify" ? mask(stored).value : stored;
  return { ...entry, details: { verdict, ...entry.details, input: input ? { ...input } : null } };
}

function moment(name: "since" | "until", text: string): string {
  const wholeDay = name === "until" && text.length === "2000-01-01".length;
  const time = Date.parse(wholeDay ? `${text}T23:59:59.999Z` : text);
  if (Number.isNaN(time))
    throw invalid(name, "Must be an ISO 8601 date or time, such as 2030-01-31T09:00:00Z.");
  // PostgreSQL refuses some years that JavaScript takes.
  return new Date(Math.min(Math.max(time, 0), LATEST_MOMENT)).toISOString();
}

export async function listAudit(
  service: Service,
  workspaceId: string,
  query: AuditQuery,
): Promise<AuditPage> {
  const { rule_id, action, actor, since, until } = query;
  let matching = service.db.selectFrom("audit_entries").where("workspace_id", "=", workspaceId);
  if (rule_id) matching = matching.where("resource_id", "=", rule_id);
  if (action) matching = matching.where("action", "=", action.toLowerCase() as AuditAction);
  if (actor) matching = matching.where((eb) => eb("actor", "=", actor).or("actor_name", "=", actor));
  if (since) matching = matching.where("timestamp", ">=", moment("since", since));
  if (until) matching = matching.where("timestamp", "<=", moment("until", until));
  const rows = matching.select([...HASHED_COLUMNS, "entry_hash"]).orderBy("sequence", "desc");
  const { items, ...page } = await readPage(rows, matching.select(TOTAL), query);
  const hashes = items.map(({ input_hash }) => input_hash);
  const inputs = await readAuditInputs(service, workspaceId, hashes, LARGEST_LISTED_INPUT);
  return { entries: items.map((entry) => withInput(entry, inputs)), ...page };
}

export async function getAuditEntry(service: Service, workspaceId: string, id: string): Promise<AuditEntry> {
  const entry = await service.db
    .selectFrom("audit_entries")
    .select([...HASHED_COLUMNS, "entry_hash"])
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("audit entry", id));
  return withInput(entry, await readAuditInputs(service, workspaceId, [entry.input_hash]));
}
