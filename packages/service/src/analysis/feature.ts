import type { Feature } from "../core/index.js";
import { replayExpiryJob, replayJob } from "./replay-jobs.js";

export const analysisFeature: Feature = { jobs: [replayJob, replayExpiryJob] };
