import type { Routes } from "../index.js";

export const judgedRuleRoutes: Routes = () => {};
