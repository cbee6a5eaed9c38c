import type { Routes } from "../index.js";

export const accessRoutes: Routes = () => {};
