import type { PolicyDocument } from "@rulebench/policy-core";
import type { Generated } from "kysely";
import type { Json } from "../database/columns.js";
import type { Actor } from "../requests/caller.js";
import type { PolicyChanges } from "./changes.js";

declare module "../database/tables.js" {
  interface Tables {
    /** The highest revision is the policy in force. */
    tool_rule_revisions: {
      workspace_id: string;
      revision: number;
      policy: Json<PolicyDocument>;
      changes: Json<PolicyChanges>;
      note: string | null;
      author: Json<Actor>;
      created_at: Generated<string>;
    };
  }
}
