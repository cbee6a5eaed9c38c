import type { Routes } from "../../http/api.js";
import { mockSetRoutes } from "./mock-sets.js";
import { pluginRecordRoutes } from "./plugin-records.js";
import { runRoutes } from "./runs.js";
import { scenarioRoutes } from "./scenarios.js";

export const simulationRoutes: Routes = (api, service) => {
  for (const routes of [mockSetRoutes, scenarioRoutes, runRoutes, pluginRecordRoutes]) routes(api, service);
};
