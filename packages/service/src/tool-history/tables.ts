import type { Effect } from "@rulebench/policy-core";
import type { Json, Time } from "../database/columns.js";
import type { CallRecord, RecordedCall } from "./schemas.js";

declare module "../database/tables.js" {
  interface Tables {
    /** `record` is the whole entry. The columns before it repeat what queries filter by. */
    tool_calls: {
      workspace_id: string;
      /** A version 7 UUID, which starts with the time, so one index orders, pages and ranges by time. */
      id: string;
      time: Time;
      tool: string;
      user_id: string;
      is_member: boolean;
      agent_id: string | null;
      effect: Effect;
      rule_id: string | null;
      session: string | null;
      recorded_by: string;
      /** Characters of JSON in the row, so that a page can be bounded without reading it. */
      size: number;
      record: Json<CallRecord>;
      answer: Json<NonNullable<RecordedCall["answer"]>> | null;
      outcome: Json<NonNullable<RecordedCall["outcome"]>> | null;
    };
    tool_history_settings: {
      workspace_id: string;
      revision: number;
      retention_days: number | null;
      masked_paths: Json<string[]>;
    };
  }
}
