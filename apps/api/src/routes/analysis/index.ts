import type { Routes } from "../index.js";

export const analysisRoutes: Routes = () => {};
