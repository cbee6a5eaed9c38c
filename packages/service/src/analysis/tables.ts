import type { PolicyDocument } from "@rulebench/policy-core";
import type { PolicyTest, ReplayReport } from "@rulebench/policy-core/analysis";
import type { Generated } from "kysely";
import type { Actor } from "../core/index.js";
import type { Json } from "../database/index.js";
import type { HistoryFilters } from "../tool-history/index.js";
import type { ReplaySummary } from "./schemas.js";

export interface AnalysisTables {
  policy_tests: {
    id: string;
    workspace_id: string;
    test: Json<PolicyTest>;
    /** The length of `test` as JSON. */
    size: number;
    author: Json<Actor>;
    created_at: Generated<string>;
  };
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
