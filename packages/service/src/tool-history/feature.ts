import type { Feature } from "../core/index.js";
import { retentionJob } from "./retention.js";

export const toolHistoryFeature: Feature = { jobs: [retentionJob] };
