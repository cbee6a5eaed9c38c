import type { Feature } from "../feature.js";
import { replayExpiryJob, replayJob } from "./replay-jobs.js";

export const replaysFeature: Feature = { jobs: [replayJob, replayExpiryJob] };
