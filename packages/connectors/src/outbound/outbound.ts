import { createGuardedFetch, type OutboundLimits } from "./guarded-fetch.js";
import { type CheckHost, createHostCheck } from "./hosts.js";
import { type Environment, readSecrets, type Secrets } from "./secrets.js";

/** The one way out to the network for a tool, and the one way to a secret. */
export interface Outbound extends Secrets {
  /** Reaches listed hosts only, redirects included, within a bounded time and size. */
  readonly fetch: typeof fetch;
  /** Throws unless the host is listed. For connections that are not HTTP. */
  readonly checkHost: CheckHost;
}

const DEFAULT_LIMITS: OutboundLimits = { timeoutMs: 300_000, maxBytes: 10_000_000 };

/** Reads `RULEBENCH_OUTBOUND_HOSTS` and `RULEBENCH_SECRET_*`. With no host listed, nothing can be reached. */
export function createOutbound(env: Environment, limits: Partial<OutboundLimits> = {}): Outbound {
  const checkHost = createHostCheck(env.RULEBENCH_OUTBOUND_HOSTS ?? "");
  return {
    ...readSecrets(env),
    checkHost,
    fetch: createGuardedFetch(checkHost, { ...DEFAULT_LIMITS, ...limits }),
  };
}
