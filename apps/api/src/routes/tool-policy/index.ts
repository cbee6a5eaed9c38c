import type { Routes } from "../index.js";

export const toolPolicyRoutes: Routes = () => {};
