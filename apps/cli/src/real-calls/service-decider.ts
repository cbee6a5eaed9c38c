import { ApiError, createClient, unwrap } from "@rulebench/client";
import { type CallUser, EFFECTS, type PolicyDocument } from "@rulebench/policy-core";
import { InputError, messageOf } from "../exit.js";
import { type CallerOptions, userFrom } from "../input/caller.js";
import { type ServiceOptions, serviceAddress } from "../service/options.js";
import type { Decider, Outcome } from "./decider.js";
import { packsNamedIn } from "./file-decider.js";

/** A decision may wait for several classifiers. */
const DECISION_TIMEOUT_MS = 50_000;
const REQUEST_TIMEOUT_MS = 5000;

export interface ServiceDecider extends Decider {
  /** Rejects if the key can never get a decision. A service that is only down may come back. */
  checkKey(): Promise<void>;
}

/** Has the service decide each call, so that classifiers run and Tool History records it. */
export function serviceDecider(
  options: CallerOptions & ServiceOptions,
  warn: (message: string) => void,
): ServiceDecider {
  const client = createClient(serviceAddress(options));
  const caller = { ...personIn(options), agent_id: options.agent };
  const reports = new Set<Promise<unknown>>();

  async function sendOutcome(id: string, body: Outcome): Promise<void> {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    try {
      await unwrap(client.PUT("/api/v1/tool-calls/{id}/outcome", { params: { path: { id } }, body, signal }));
    } catch (error) {
      // The result may be more than the service takes, but that the call succeeded is still worth recording.
      if (body.status !== "succeeded" || body.result === undefined) throw error;
      await sendOutcome(id, { ...body, result: undefined });
    }
  }

  return {
    async checkKey() {
      try {
        const me = await unwrap(
          client.GET("/api/v1/me", { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
        );
        if (me.role === "service" && options.user === undefined) {
          throw new InputError("A service key belongs to no person. Add --user to say who is calling.");
        }
      } catch (error) {
        if (error instanceof InputError || (error instanceof ApiError && error.status === 401)) throw error;
        warn(`Calls will be refused until the service answers. ${messageOf(error)}`);
      }
    },

    async packNames() {
      const reply = await client.GET("/api/v1/tool-rules", {
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      });
      // A member may not read the rules.
      if (reply.response.status === 403) return [];
      return packsNamedIn((await unwrap(Promise.resolve(reply))).policy as PolicyDocument);
    },

    async decide(call) {
      const signal = AbortSignal.timeout(DECISION_TIMEOUT_MS);
      const decision = await unwrap(
        client.POST("/api/v1/tool-calls", { body: { ...call, ...caller }, signal }),
      );
      if (!EFFECTS.includes(decision?.effect))
        throw new Error(`What answered at ${options.url} is not Rulebench.`);
      return {
        decision,
        report(outcome) {
          const report = sendOutcome(decision.id, outcome)
            .catch((error: unknown) => warn(`A call's outcome was not recorded. ${messageOf(error)}`))
            .finally(() => reports.delete(report));
          reports.add(report);
        },
      };
    },

    async close() {
      await Promise.all(reports);
    },
  };
}

/** With no flags it is the key's owner; with `--user` alone, that member; with more, someone who is not a member. */
function personIn(options: CallerOptions): { user_id?: string; user?: CallUser } {
  if (!(options.role ?? options.group ?? options.attributes)) return { user_id: options.user };
  if (options.user === undefined) throw new InputError("--role, --group and --attributes need --user.");
  return { user: userFrom(options) };
}
