import type { Generated } from "kysely";
import type { Json } from "../database/columns.js";
import type { ChangeAction, ChangeActor, ChangeKind, Fields } from "./record-change.js";

declare module "../database/tables.js" {
  interface Tables {
    changes: {
      workspace_id: string;
      /** A version 7 UUID. */
      id: string;
      actor_id: string;
      actor_name: string;
      actor_kind: ChangeActor["kind"];
      kind: ChangeKind;
      action: ChangeAction;
      target_id: string;
      target_name: string;
      before: Json<Fields> | null;
      after: Json<Fields> | null;
      created_at: Generated<string>;
    };
  }
}
