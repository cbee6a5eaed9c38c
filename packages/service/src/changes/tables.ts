import type { Generated } from "kysely";
import type { Json } from "../database/columns.js";
import type { RecordedChange } from "./schemas.js";

declare module "../database/tables.js" {
  interface Tables {
    changes: {
      workspace_id: string;
      /** A version 7 UUID. */
      id: string;
      actor_id: string;
      actor_name: string;
      actor_kind: RecordedChange["actor"]["kind"];
      kind: RecordedChange["kind"];
      action: RecordedChange["action"];
      target_id: string;
      target_name: string;
      before: Json<Record<string, unknown>> | null;
      after: Json<Record<string, unknown>> | null;
      created_at: Generated<string>;
    };
  }
}
