import type { Routes } from "../index.js";

export const catalogRoutes: Routes = () => {};
