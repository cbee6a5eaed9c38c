import { type CallUser, compilePolicy, type Policy } from "@rulebench/policy-core";
import type { Client } from "../client.js";
import { ApiError, unwrap } from "../errors.js";
import { oneAtATime, REQUEST_TIMEOUT_MS } from "./repeat.js";

export interface Snapshot {
  readonly etag: string;
  readonly revision: number;
  readonly policy: Policy;
  readonly members: ReadonlyMap<string, CallUser>;
  readonly classifierTimeoutMs: number;
}

export interface SnapshotKeeper {
  refresh(): Promise<void>;
  /** The snapshot, or why there is none to decide by. */
  current(): Snapshot | string;
}

export function keepSnapshot(client: Client, maxAgeMs: number): SnapshotKeeper {
  let held: Snapshot | undefined;
  let whyNone = "The rules have not been fetched from Rulebench yet.";
  // The wall clock can be set back, and the steady one stands still while a machine sleeps.
  let confirmedAt = { wall: 0, steady: 0 };

  async function fetchSnapshot(): Promise<void> {
    const askedAt = { wall: Date.now(), steady: performance.now() };
    const request = client.GET("/api/v1/snapshot", {
      headers: held ? { "if-none-match": held.etag } : {},
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const { response } = await request;
    if (response.status !== 304) {
      try {
        const { revision, policy, tools, members, classifier_timeout_ms } = await unwrap(request);
        held = {
          etag: response.headers.get("etag") ?? "",
          revision,
          policy: compilePolicy(policy, { tools }),
          members: new Map(members.map((member) => [member.id, member])),
          classifierTimeoutMs: classifier_timeout_ms,
        };
      } catch (error) {
        // A revoked key, or rules too new to read, is no outage: what is held is known not to apply.
        if (!(error instanceof ApiError) || error.status === 401 || error.status === 403) {
          held = undefined;
          whyNone = `The rules cannot be used: ${(error as Error).message}`;
        }
        throw error;
      }
    }
    confirmedAt = askedAt;
  }

  return {
    refresh: oneAtATime(fetchSnapshot),
    current() {
      if (!held) return whyNone;
      const age = Math.max(Date.now() - confirmedAt.wall, performance.now() - confirmedAt.steady);
      return age <= maxAgeMs
        ? held
        : `Rulebench has not confirmed the rules for over ${maxAgeMs / 1000} seconds.`;
    },
  };
}
