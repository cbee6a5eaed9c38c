import type { Feature } from "../feature.js";
import { sweepCacheJob } from "./evaluation/cache.js";
import { testCaseJob } from "./test-runs/case-job.js";

export const judgedRulesFeature: Feature = { jobs: [testCaseJob, sweepCacheJob] };
