export { createGuard, type Guard } from "./create-guard.js";
export { isRefusal, type Refusal } from "./refusal.js";
export type { GuardOptions, GuardReport } from "./vet-call.js";
