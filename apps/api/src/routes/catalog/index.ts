import type { Routes } from "../../http/api.js";
import { packRoutes } from "./packs.js";
import { toolRoutes } from "./tools.js";

export const catalogRoutes: Routes = (api, service) => {
  packRoutes(api, service);
  toolRoutes(api, service);
};
