import type { Routes } from "../index.js";

export const realCallRoutes: Routes = () => {};
