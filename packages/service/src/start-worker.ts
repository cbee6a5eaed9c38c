import { JOBS } from "./features.js";
import type { Job } from "./jobs/index.js";
import { runJobs, type Worker } from "./jobs/worker.js";
import type { Service } from "./runtime/index.js";

/** Runs the jobs of every feature, or those given. */
export function startWorker(service: Service, jobs: readonly Job<never>[] = JOBS): Worker {
  return runJobs(service, jobs);
}
