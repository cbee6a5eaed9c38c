import type { PolicyTest } from "@rulebench/policy-core/analysis";
import type { Generated } from "kysely";
import type { Json } from "../database/index.js";
import type { Actor } from "../requests/index.js";

declare module "../database/tables.js" {
  interface Tables {
    policy_tests: {
      id: string;
      workspace_id: string;
      test: Json<PolicyTest>;
      /** The length of `test` as JSON. */
      size: number;
      revision: Generated<number>;
      author: Json<Actor>;
      created_at: Generated<string>;
    };
  }
}
