import type { PolicyDocument } from "@rulebench/policy-core";
import type { Generated } from "kysely";
import type { Actor } from "../core/caller.js";
import type { Json } from "../database/columns.js";
import type { PolicyChanges } from "./changes.js";

export interface ToolRuleTables {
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
