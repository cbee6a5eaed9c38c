import type { Generated } from "kysely";
import type { Json, Time } from "../database/columns.js";
import type { AgentVersion } from "./schemas.js";

declare module "../database/tables.js" {
  interface Tables {
    agents: {
      workspace_id: string;
      id: string;
      /** Its id as another agent's tool. An agent made later under the same `id` must not inherit its reviews. */
      tool_id: string;
      name: string;
      description: string;
      owner_id: string | null;
      revision: Generated<number>;
      draft: Json<AgentVersion>;
      published: Json<AgentVersion> | null;
      published_at: Time | null;
      /** Counted here, so that the number of a deleted run is never given again. */
      last_run_number: Generated<number>;
      created_at: Generated<string>;
    };
  }
}
