export { isRefusal, type Refusal } from "../gate/refusal.js";
export { createGuard, type Guard } from "./create-guard.js";
export type { GuardOptions, GuardReport } from "./options.js";
