import type { Approvers, TraceEntry } from "@rulebench/policy-core";
import type { Json, Time } from "../database/columns.js";
import type { ApprovalAnswer } from "./schemas.js";

declare module "../database/tables.js" {
  interface Tables {
    /** It holds none of the call's values. Those are in Tool History, masked. */
    approvals: {
      workspace_id: string;
      /** A version 7 UUID. */
      id: string;
      /** The call that opened it. */
      call_id: string;
      /** What knows the same call again. Null once a repeat can no longer take this approval. */
      call_digest: string | null;
      user_id: string;
      is_member: boolean;
      rule_id: string | null;
      approvers: Json<Approvers> | null;
      also_approvers: Json<Approvers[]> | null;
      /** Each key that has made the call. */
      key_ids: Json<string[]>;
      trace: Json<TraceEntry[]>;
      /** Past `expires_at`, `pending` and `approved` read as `expired`. */
      status: "pending" | "approved" | "denied" | "used";
      answer: Json<ApprovalAnswer> | null;
      created_at: Time;
      expires_at: Time;
    };
  }
}
