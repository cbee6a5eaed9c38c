import { hash } from "node:crypto";
import { fingerprintsOf, repeatFinder, type TextFinder } from "@rulebench/policy-core/secrets";
import { type Caller, seal, unseal } from "../requests/index.js";
import type { Service } from "../runtime/index.js";

const MOST_FINGERPRINTS = 5000;

declare module "../database/tables.js" {
  interface Tables {
    /**
     * How to know a call's secrets again when its outcome arrives. A short password could be guessed from
     * its digest, so the digests are sealed for the key that recorded the call.
     */
    call_fingerprints: {
      workspace_id: string;
      call_id: string;
      /** Null when there were too many to keep. */
      sealed: string | null;
    };
  }
}

const digest = (text: string): string => hash("sha256", text, "base64").slice(0, 16);

export const finderOf = (secrets: Iterable<string>): TextFinder =>
  repeatFinder(fingerprintsOf(secrets, digest), digest);

export async function keepFingerprints(
  { db }: Service,
  caller: Caller,
  callId: string,
  secrets: ReadonlySet<string>,
): Promise<void> {
  const fingerprints = fingerprintsOf(secrets, digest);
  if (fingerprints.length === 0) return;
  const sealed = fingerprints.length > MOST_FINGERPRINTS ? null : seal(caller, JSON.stringify(fingerprints));
  await db
    .insertInto("call_fingerprints")
    .values({ workspace_id: caller.workspace_id, call_id: callId, sealed })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A finder for each of these calls that had secrets, or null where this caller cannot know them again. */
export async function readFingerprints(
  { db }: Service,
  caller: Caller,
  callIds: readonly string[],
): Promise<Map<string, TextFinder | null>> {
  if (callIds.length === 0) return new Map();
  const rows = await db
    .selectFrom("call_fingerprints")
    .select(["call_id", "sealed"])
    .where("workspace_id", "=", caller.workspace_id)
    .where("call_id", "in", callIds)
    .execute();
  return new Map(
    rows.map(({ call_id, sealed }) => {
      const text = sealed && unseal(caller, sealed);
      return [call_id, text ? repeatFinder(JSON.parse(text), digest) : null];
    }),
  );
}
