import type { PolicyDocument } from "@rulebench/policy-core";
import type { ReplayReport } from "@rulebench/policy-core/analysis";
import type { Generated } from "kysely";
import type { Json } from "../database/index.js";
import type { Actor } from "../requests/index.js";
import type { HistoryFilters } from "../tool-history/index.js";
import type { ReplaySummary } from "./schemas.js";

declare module "../database/tables.js" {
  interface Tables {
    replays: {
      id: string;
      workspace_id: string;
      policy: Json<PolicyDocument>;
      is_draft: boolean;
      against: ReplaySummary["against"];
      revision: number;
      filters: Json<HistoryFilters>;
      status: ReplaySummary["status"];
      done: Generated<number>;
      total: number | null;
      report: Json<ReplayReport> | null;
      author: Json<Actor>;
      created_at: Generated<string>;
    };
  }
}
