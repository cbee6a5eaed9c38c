import type { Job } from "./jobs/job.js";
import type { Service } from "./runtime/service.js";
import type { Environment } from "./runtime/settings.js";

/** How a feature takes part in the life of a process. */
export interface Feature {
  readonly jobs?: readonly Job<never>[];
  /** Throws an error that names the setting, to stop start-up before the database is opened. */
  checkSettings?(env: Environment): unknown;
  /** Ends what the feature holds open. The database is still there. */
  close?(service: Service): unknown;
}
