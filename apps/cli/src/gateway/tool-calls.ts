import { messageOf } from "../exit.js";
import { dig, type JsonObject } from "../input/json-object.js";
import { NOBODY_TO_ASK, type Outcome, type Verdict } from "../real-calls/decider.js";
import { decisionText, nobodyToAskText, undecidedText } from "../real-calls/wording.js";
import { printable } from "../terminal/printable.js";
import {
  errorReply,
  INVALID_REQUEST,
  isStateless,
  refusalReply,
  resultReply,
  type Send,
  type ToolCallRequest,
} from "./json-rpc.js";
import { log } from "./log.js";
import { trackPausedCalls } from "./paused-calls.js";
import { isApproval, type Questions, question } from "./questions.js";

const CANCELLED: Outcome = { status: "not_run", error: "The client cancelled the call." };
const DECLINED: Outcome = { status: "not_run", error: "It was not approved." };

interface HeldCall {
  cancelled: boolean;
  readonly asking: AbortController;
  done?: Promise<void>;
}

interface Parts {
  decide(request: ToolCallRequest): Promise<Verdict>;
  canAsk(request: ToolCallRequest): boolean;
  readonly questions: Questions;
  readonly toClient: Send;
  forward(text: string): void;
}

export interface ToolCalls {
  /** Decides the call, then forwards or refuses it. Other messages keep flowing meanwhile. */
  receive(request: ToolCallRequest): void;
  /** Whether the call was still held here, so that the server never heard of it. */
  cancel(id: unknown): boolean;
  sawResponse(message: JsonObject): void;
  /** The client will say no more: withdraws open questions, and waits until no call is held. */
  clientLeft(): Promise<void>;
  /** The server will say no more: what it was running has failed. */
  serverLeft(): void;
}

/** Follows each `tools/call` from its arrival to its outcome. */
export function trackToolCalls({ decide, canAsk, questions, toClient, forward }: Parts): ToolCalls {
  const held = new Map<unknown, HeldCall>();
  const running = new Map<unknown, { request: ToolCallRequest; verdict: Verdict; startedAt: number }>();
  const paused = trackPausedCalls();

  const isCancelled = ({ id }: ToolCallRequest): boolean => held.get(id)?.cancelled === true;

  function refuse(request: ToolCallRequest, reason: string): void {
    log(printable(`${request.name}: ${reason}`));
    if (!isCancelled(request)) toClient(refusalReply(request, reason));
  }

  function run(request: ToolCallRequest, verdict: Verdict, text: string = request.text): void {
    if (isCancelled(request)) {
      verdict.report(CANCELLED);
      return;
    }
    held.delete(request.id);
    running.set(request.id, { request, verdict, startedAt: performance.now() });
    forward(text);
  }

  function answered(request: ToolCallRequest, verdict: Verdict, answer: unknown, text?: string): void {
    if (isApproval(answer)) {
      run(request, verdict, text);
      return;
    }
    verdict.report(isCancelled(request) ? CANCELLED : DECLINED);
    refuse(request, `${decisionText(verdict.decision)}\nIt was not approved, so it did not run.`);
  }

  async function handle(request: ToolCallRequest, asking: AbortSignal): Promise<void> {
    const resumed = paused.resume(request);
    if (resumed?.after === "approval")
      return answered(request, resumed.verdict, resumed.answer, resumed.text);
    if (resumed) return run(request, resumed.verdict);

    const verdict = await decide(request);
    const { decision } = verdict;
    if (decision.effect === "allow") return run(request, verdict);
    if (decision.effect !== "ask") return refuse(request, decisionText(decision));
    if (!canAsk(request)) {
      verdict.report(NOBODY_TO_ASK);
      return refuse(request, nobodyToAskText(decision));
    }
    const elicitation = question(request, decision);
    if (!isStateless(request)) return answered(request, verdict, await questions.ask(elicitation, asking));
    if (!isCancelled(request))
      toClient(resultReply(request.id, paused.forApproval(request, verdict, elicitation)));
  }

  function finish(id: unknown, response: JsonObject): void {
    const call = running.get(id);
    if (!call) return;
    running.delete(id);
    const { request, verdict, startedAt } = call;
    const { result } = response;
    if (dig(result, "resultType") === "input_required") {
      paused.forServerInput(request, verdict, dig(result, "requestState"));
    } else if (dig(result, "task") === undefined && dig(result, "resultType") !== "task") {
      verdict.report(outcomeOf(response, Math.round(performance.now() - startedAt)));
    }
  }

  return {
    receive(request) {
      const { id } = request;
      if (held.has(id) || running.has(id)) {
        return toClient(errorReply(id, INVALID_REQUEST, "A call with this id has not been answered yet."));
      }
      const call: HeldCall = { cancelled: false, asking: new AbortController() };
      held.set(id, call);
      call.done = handle(request, call.asking.signal)
        .catch((error: unknown) => refuse(request, undecidedText(messageOf(error))))
        .finally(() => held.delete(id));
    },

    cancel(id) {
      finish(id, { error: { message: "The client cancelled the call while it ran." } });
      const call = held.get(id);
      if (!call) return false;
      call.cancelled = true;
      call.asking.abort();
      return true;
    },

    sawResponse: (message) => finish(message.id, message),

    async clientLeft() {
      for (const { asking } of held.values()) asking.abort();
      await Promise.all([...held.values()].map(({ done }) => done));
    },

    serverLeft() {
      for (const id of running.keys())
        finish(id, { error: { message: "The server stopped before it answered." } });
    },
  };
}

function outcomeOf({ result, error }: JsonObject, duration_ms: number): Outcome {
  if (result === undefined) return { status: "failed", error: String(dig(error, "message")), duration_ms };
  if (dig(result, "isError") !== true) return { status: "succeeded", result, duration_ms };
  const texts = [dig(result, "content")].flat().flatMap((part) => dig(part, "text") ?? []);
  return { status: "failed", error: texts.join("\n"), duration_ms };
}
