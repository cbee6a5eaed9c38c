export { amountOf } from "./amounts.js";
export { type Memory, signatureOf } from "./definition.js";
export { describeRemembered, formatAmount } from "./describe.js";
export { unwrapResult } from "./entries.js";
export { inProcessMemory } from "./in-process/store.js";
export type { Said } from "./messages.js";
export type { MemoryPlan, PolicyMemory } from "./policy-memory.js";
export {
  CALLS_SHOWN,
  type CallMark,
  type Change,
  type Held,
  IDLE_SESSION_MS,
  type MemoryStore,
  PLACE_LIMITS,
  type Place,
  type Read,
  type Total,
} from "./store.js";
