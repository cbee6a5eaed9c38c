import type { Routes } from "../index.js";
import { policyTestRoutes } from "./policy-tests.js";
import { replayRoutes } from "./replays.js";

export const analysisRoutes: Routes = (api, service) => {
  policyTestRoutes(api, service);
  replayRoutes(api, service);
};
