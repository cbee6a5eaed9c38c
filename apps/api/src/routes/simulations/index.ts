import type { Routes } from "../index.js";

export const simulationRoutes: Routes = () => {};
