import type { PluginRecord } from "@rulebench/connectors";
import type { Mock, Transcript } from "@rulebench/scenarios";
import type { Generated } from "kysely";
import type { Json, Time } from "../database/columns.js";
import type { Actor } from "../requests/caller.js";
import type { RunCopy } from "./runs/run-copy.js";
import type { RunRequest, ScenarioStatus, SimulationRun } from "./runs/schemas.js";
import type { LiveAddresses, ScenarioDefinition } from "./scenario-definition.js";

interface OwnedByAgent {
  id: string;
  workspace_id: string;
  agent_id: string;
}

interface Edited {
  name: string;
  revision: Generated<number>;
  updated_at: Generated<string>;
}

declare module "../database/tables.js" {
  interface Tables {
    mock_sets: OwnedByAgent & Edited & { mocks: Json<Mock[]> };
    scenarios: OwnedByAgent &
      Edited & { definition: Json<ScenarioDefinition>; live_addresses: Json<LiveAddresses> };
    /** A run has no status of its own: it is read from its scenarios, so the two cannot disagree. */
    simulation_runs: OwnedByAgent & {
      number: number;
      request: Json<RunRequest>;
      copy: Json<RunCopy>;
      /** What a reader is told of the copy, kept apart so that polling a run does not load it. */
      notes: Json<Pick<SimulationRun, "tool_policy_revision" | "failed_sources">>;
      started_by: Json<Actor>;
      created_at: Generated<string>;
    };
    scenario_runs: {
      id: string;
      run_id: string;
      position: number;
      scenario_id: string;
      name: string;
      definition: Json<ScenarioDefinition>;
      status: Generated<ScenarioStatus>;
      /** Counts claims. A worker writes only while the count is its own. */
      attempt: Generated<number>;
      made_live_call: Generated<boolean>;
      transcript: Json<Transcript> | null;
      /** Why the scenario broke off. It is JSON since it may quote a model or a tool. */
      error: Json<string> | null;
      started_at: Time | null;
      finished_at: Time | null;
    };
    plugin_records: {
      id: string;
      workspace_id: string;
      pack: string;
      record: Json<PluginRecord>;
      done: Generated<boolean>;
      created_at: Generated<string>;
    };
  }
}
