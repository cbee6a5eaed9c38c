import type { Change, ToolSetting } from "@rulebench/tool-policy";
import type { Generated } from "kysely";
import type { Json } from "../database/columns.js";
import type { Actor } from "../requests/caller.js";

declare module "../database/tables.js" {
  interface Tables {
    /** An agent has no row until its first save. */
    tool_policies: {
      workspace_id: string;
      agent_id: string;
      revision: number;
      settings: Json<ToolSetting[]>;
    };
    tool_policy_revisions: {
      workspace_id: string;
      agent_id: string;
      revision: number;
      changes: Json<Change[]>;
      author: Json<Actor>;
      created_at: Generated<string>;
    };
  }
}
