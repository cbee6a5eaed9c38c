import type { Routes } from "../index.js";

export const sampleRoutes: Routes = () => {};
