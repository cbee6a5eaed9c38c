import type { Routes } from "../index.js";

export const toolHistoryRoutes: Routes = () => {};
