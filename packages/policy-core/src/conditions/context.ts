import type { JsonObject } from "../format/json-values.js";
import type { CallOrigin } from "../schemas/call.js";

/** What a condition may read. In a rule, the call itself is passed as this. */
export interface ConditionContext {
  params: unknown;
  tool?: string;
  pack?: string;
  user?: { id: string; attributes?: JsonObject };
  cwd?: string;
  origin?: CallOrigin;
}
