import type { Routes } from "../index.js";

export const agentRoutes: Routes = () => {};
