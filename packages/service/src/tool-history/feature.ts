import type { Feature } from "../feature.js";
import { retentionJob } from "./retention.js";

export const toolHistoryFeature: Feature = { jobs: [retentionJob] };
