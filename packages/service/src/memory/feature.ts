import type { Feature } from "../feature.js";
import { memoryExpiryJob } from "./forgetting.js";

export const memoryFeature: Feature = { jobs: [memoryExpiryJob] };
