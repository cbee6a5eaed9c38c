import {
  type CallOutcome,
  type CallUser,
  type CompleteCall,
  type Decider,
  EFFECTS,
  withLinks,
} from "@rulebench/policy-core";
import type { Client } from "./client.js";
import { ApiError, unwrap } from "./errors.js";

/** A member's id, someone who is not a member, or nothing for the key's owner. */
export type ServiceUser = string | CallUser | undefined;

export interface ServiceDeciderOptions {
  /** Follows the symbolic links in an absolute path, for a program that runs beside the files. */
  readonly realPath?: (path: string) => string;
  /** Hears that an outcome could not be recorded. */
  readonly onError?: (error: Error) => void;
}

/** A decision may wait for several classifiers. */
const DECISION_TIMEOUT_MS = 50_000;
const REPORT_TIMEOUT_MS = 5000;

/** Has the service take each of the gate's steps, so that classifiers run and Tool History records the call. */
export function serviceDecider(client: Client, options: ServiceDeciderOptions = {}): Decider<ServiceUser> {
  const { realPath, onError = (error) => console.warn(`Rulebench: ${error.message}`) } = options;
  const report = (id = ""): { params: { path: { id: string } }; signal: AbortSignal } => ({
    params: { path: { id } },
    signal: AbortSignal.timeout(REPORT_TIMEOUT_MS),
  });

  async function sendOutcome(id: string, body: CallOutcome): Promise<void> {
    try {
      await unwrap(client.PUT("/api/v1/tool-calls/{id}/outcome", { ...report(id), body }));
    } catch (error) {
      // The result may be more than the service takes, or not JSON. That the call succeeded is still worth recording.
      if (body.result === undefined) throw error;
      await sendOutcome(id, { ...body, result: undefined });
    }
  }

  return {
    now: () => performance.now(),

    async decide(given, { signal: outer, shadow }) {
      const signal = AbortSignal.any([AbortSignal.timeout(DECISION_TIMEOUT_MS), ...(outer ? [outer] : [])]);
      async function send(call: CompleteCall<ServiceUser>, follows_links?: true) {
        const { user, agent, ...fields } = call;
        const person = typeof user === "object" ? { user } : { user_id: user };
        const body = { ...fields, ...person, agent_id: agent, shadow, follows_links };
        const { id, ...decision } = await unwrap(client.POST("/api/v1/tool-calls", { body, signal }));
        if (!EFFECTS.includes(decision.effect)) throw new Error("What answered is not Rulebench.");
        return { id, call, decision };
      }
      try {
        return await send(given, realPath && true);
      } catch (error) {
        if (!(realPath && error instanceof ApiError && error.code === "links_needed")) throw error;
        const paths = error.details.map(({ message }) => message);
        return send(withLinks(given, paths, realPath));
      }
    },

    async answer({ id }, body) {
      await unwrap(client.PUT("/api/v1/tool-calls/{id}/answer", { ...report(id), body }));
    },

    async settle({ id }, outcome) {
      if (id === undefined) return outcome;
      await sendOutcome(id, outcome).catch((error: Error) =>
        onError(new Error(`A call's outcome was not recorded. ${error.message}`, { cause: error })),
      );
      return outcome;
    },
  };
}
