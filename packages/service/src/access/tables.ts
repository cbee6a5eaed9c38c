import type { Relation } from "@rulebench/policy-core";
import type { Generated } from "kysely";

declare module "../database/tables.js" {
  interface Tables {
    /** Each row has either a member or a group. */
    grants: {
      id: string;
      workspace_id: string;
      resource_type: "agent" | "pack" | "tool";
      resource_id: string;
      member_id: string | null;
      group_name: string | null;
      relation: Relation;
      /** A workspace admin gave it, and not just an owner. */
      by_admin: Generated<boolean>;
      created_at: Generated<string>;
    };
  }
}
