import {
  type CallOutcome,
  type CallUser,
  type CompleteCall,
  type Decider,
  EFFECTS,
  redactOutcome,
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

const personOf = (user: ServiceUser): { user: CallUser } | { user_id?: string } =>
  typeof user === "object" ? { user } : { user_id: user };

/** A decision may wait for several classifiers. */
const DECISION_TIMEOUT_MS = 50_000;
const REPORT_TIMEOUT_MS = 5000;
/** Shorter than a proxy's usual limit on an idle request. */
const ONE_WAIT_MS = 25_000;
const LATE_REPLY_MS = 1000;
const RETRY_MS = 1000;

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

    async decide(given, { signal: outer, shadow, hostAsks, requestApproval }) {
      const signal = AbortSignal.any([AbortSignal.timeout(DECISION_TIMEOUT_MS), ...(outer ? [outer] : [])]);
      async function send(call: CompleteCall<ServiceUser>, follows_links?: true) {
        const { user, agent, ...fields } = call;
        const body = {
          ...fields,
          ...personOf(user),
          agent_id: agent,
          shadow,
          host_asks: hostAsks,
          request_approval: requestApproval || undefined,
          follows_links,
        };
        const { id, approval, ...decision } = await unwrap(
          client.POST("/api/v1/tool-calls", { body, signal }),
        );
        if (!EFFECTS.includes(decision.effect)) throw new Error("What answered is not Rulebench.");
        return { id, call, decision, approval };
      }
      try {
        return await send(given, realPath && true);
      } catch (error) {
        if (!(realPath && error instanceof ApiError && error.code === "links_needed")) throw error;
        const paths = error.details.map(({ message }) => message);
        return send(withLinks(given, paths, realPath));
      }
    },

    preview({ user, agent, ...fields }, { signal: outer }) {
      const signal = AbortSignal.any([AbortSignal.timeout(DECISION_TIMEOUT_MS), ...(outer ? [outer] : [])]);
      const body = { ...fields, ...personOf(user), agent_id: agent };
      return unwrap(client.POST("/api/v1/decisions", { body, signal }));
    },

    async answer({ id }, body) {
      const { allowed, blocked_by } = await unwrap(
        client.PUT("/api/v1/tool-calls/{id}/answer", { ...report(id), body }),
      );
      if (body.status === "approved" && !allowed && !blocked_by)
        throw new Error("The call has ended already.");
      return blocked_by;
    },

    async awaitAnswer({ id }, { ms, signal: outer }) {
      const end = performance.now() + ms;
      const signal = AbortSignal.any([
        AbortSignal.timeout(Math.ceil(ms) + LATE_REPLY_MS),
        ...(outer ? [outer] : []),
      ]);
      for (let left = ms; left > 0 && !signal.aborted; left = end - performance.now()) {
        const params = { path: { id }, query: { wait: Math.min(Math.ceil(left), ONE_WAIT_MS) / 1000 } };
        try {
          const { status } = await unwrap(client.GET("/api/v1/approvals/{id}", { params, signal }));
          if (status !== "pending") return status !== "expired";
        } catch {
          // The request outlives a restart of the service, so the wait goes on.
          if (!signal.aborted) await new Promise((resolve) => setTimeout(resolve, Math.min(left, RETRY_MS)));
        }
      }
      return false;
    },

    async hear({ user, session, messages, isWhole }) {
      const path = "/api/v1/sessions/{id}/messages";
      const person = personOf(user);
      if (isWhole)
        await unwrap(client.PUT(path, { ...report(session), body: { ...person, messages: [...messages] } }));
      else
        for (const message of messages)
          await unwrap(client.POST(path, { ...report(session), body: { ...person, ...message } }));
    },

    async settle({ id, decision }, outcome) {
      // Redacted here, so that it holds whether or not the service hears the outcome.
      const shown = redactOutcome(decision.redact, outcome);
      if (id === undefined) return shown;
      await sendOutcome(id, outcome).catch((error: Error) =>
        onError(new Error(`A call's outcome was not recorded. ${error.message}`, { cause: error })),
      );
      return shown;
    },
  };
}
