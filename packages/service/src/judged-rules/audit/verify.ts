import type { Service } from "../../runtime/index.js";
import { hashOf } from "../hash.js";
import { entryHash, FIRST_PREVIOUS_HASH, HASHED_COLUMNS, type StoredEntry } from "./chain.js";
import { readAuditInputs } from "./read.js";
import type { AuditVerification } from "./schemas.js";

/** Each entry may have an input of megabytes, and a batch's inputs are in memory together. */
const BATCH = 20;

type Link = Pick<StoredEntry, "sequence" | "entry_hash">;

const START: Link = { sequence: 0, entry_hash: FIRST_PREVIOUS_HASH };

function problemOf(entry: StoredEntry, previous: Link, soundInputs: ReadonlySet<string>): string | undefined {
  if (entry.sequence !== previous.sequence + 1) return "is missing";
  if (entry.previous_hash !== previous.entry_hash) return "does not follow from the one before it";
  if (entry.entry_hash !== entryHash(entry)) return "has been changed";
  return soundInputs.has(entry.input_hash) ? undefined : "has had its input changed or removed";
}

/** Walks the whole chain in steady memory. Entries added meanwhile are left for the next time. */
export async function verifyAudit(service: Service, workspaceId: string): Promise<AuditVerification> {
  const { db } = service;
  const entries = db.selectFrom("audit_entries").where("workspace_id", "=", workspaceId);
  // Read before the head, so that a newer entry here means a head that was moved back, and never a race.
  const newest = await entries.select("sequence").orderBy("sequence", "desc").limit(1).executeTakeFirst();
  const heads = db.selectFrom("audit_heads").select(["sequence", "entry_hash"]);
  const head = (await heads.where("workspace_id", "=", workspaceId).executeTakeFirst()) ?? START;

  let previous = START;
  const outcome = (problem?: string, at = previous.sequence + 1): AuditVerification => ({
    valid: problem === undefined,
    entries_checked: previous.sequence,
    head_hash: head.entry_hash,
    broken_at: problem === undefined ? null : at,
    problem: problem === undefined ? null : `Entry ${at} ${problem}.`,
  });

  while (previous.sequence < head.sequence) {
    const batch = await entries
      .select([...HASHED_COLUMNS, "entry_hash"])
      .where("sequence", ">", previous.sequence)
      .where("sequence", "<=", head.sequence)
      .orderBy("sequence")
      .limit(BATCH)
      .execute();
    if (batch.length === 0) return outcome("is missing");
    const inputs = await readAuditInputs(
      service,
      workspaceId,
      batch.map(({ input_hash }) => input_hash),
    );
    const sound = new Set([...inputs].flatMap(([hash, input]) => (hashOf(input) === hash ? hash : [])));
    for (const entry of batch) {
      const problem = problemOf(entry, previous, sound);
      if (problem) return outcome(problem);
      previous = entry;
    }
  }
  if (previous.entry_hash !== head.entry_hash)
    return outcome("is not the recorded end of the chain", head.sequence);
  return outcome(
    (newest?.sequence ?? 0) > head.sequence ? "lies past the recorded end of the chain" : undefined,
  );
}
