import type { Feature } from "../feature.js";
import { scenarioJob } from "./runs/scenario-job.js";
import { scenarioTimeoutSeconds } from "./runs/settings.js";

export const simulationsFeature: Feature = { jobs: [scenarioJob], checkSettings: scenarioTimeoutSeconds };
