import type { JsonObject } from "../format/json-values.js";
import type { Recall } from "../memory/recalled.js";

/** What a condition may read. In a rule, the call itself is passed as this. */
export interface ConditionContext {
  params: unknown;
  tool?: string;
  pack?: string;
  agent?: string;
  source?: string;
  user?: { id: string; attributes?: JsonObject };
  cwd?: string;
  origin?: { project?: string; home?: string; links?: Readonly<Record<string, string>> };
  memory?: Recall;
  /** Milliseconds since 1970. */
  now?: number;
}
