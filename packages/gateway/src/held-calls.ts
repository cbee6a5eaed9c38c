import {
  type Admission,
  type Answer,
  askNobody,
  decisionText,
  type JsonObject,
  printable,
  refusalDecision,
} from "@rulebench/policy-core";
import {
  errorReply,
  INVALID_REQUEST,
  isStateless,
  refusalReply,
  resultReply,
  type Send,
  type ToolCallRequest,
} from "./json-rpc.js";
import type { PausedCalls } from "./paused-calls.js";
import { answerIn, type Questions, question } from "./questions.js";
import type { RunningCalls } from "./running-calls.js";
import { CANCELLED_WHILE_HELD } from "./settling.js";

interface HeldCall {
  isCancelled: boolean;
  readonly asking: AbortController;
  done?: Promise<void>;
}

interface Parts {
  admit(
    request: ToolCallRequest,
    how: { requestApproval: boolean; waitSignal: AbortSignal },
  ): Promise<Admission<unknown>>;
  canAsk(request: ToolCallRequest): boolean;
  /** Who answers a question to the client, where that is known. */
  readonly person: string | undefined;
  readonly questions: Questions;
  readonly paused: PausedCalls;
  readonly running: RunningCalls;
  readonly toClient: Send;
  forward(text: string): void;
  log(message: string): void;
}

export interface HeldCalls {
  /** Admits the call, then forwards or refuses it. Other messages keep flowing meanwhile. */
  receive(request: ToolCallRequest): void;
  /** Whether the call was still held here, so that the server never heard of it. */
  cancel(id: unknown): boolean;
  /** The client will say no more: withdraws open questions, and waits until no call is held. */
  clientLeft(): Promise<void>;
}

/** Holds each call back from the server until the gate has admitted it. */
export function holdCalls(parts: Parts): HeldCalls {
  const { questions, paused, running, toClient, person } = parts;
  const held = new Map<string, HeldCall>();

  async function handle(request: ToolCallRequest, call: HeldCall): Promise<void> {
    const reply = (message: JsonObject): void => void (call.isCancelled || toClient(message));
    const refuse = (reason: string): void => {
      parts.log(printable(`${request.name}: ${reason}`));
      reply(refusalReply(request, reason));
    };
    try {
      const resumed = paused.resume(request);
      let admitted =
        resumed?.admitted ??
        (await parts.admit(request, {
          requestApproval: !parts.canAsk(request),
          waitSignal: call.asking.signal,
        }));
      if (admitted.status === "waiting") {
        let answer: Answer = askNobody();
        if (resumed?.after === "approval") answer = answerIn(resumed.answer, person);
        else if (parts.canAsk(request)) {
          const elicitation = question(request, admitted.decision);
          if (isStateless(request))
            return reply(resultReply(request.id, paused.forApproval(request, admitted, elicitation)));
          answer = answerIn(await questions.ask(elicitation, call.asking.signal), person);
        }
        admitted = await admitted.answerWith(answer);
      }

      if (!admitted.mayRun) return refuse(decisionText(admitted.decision, admitted.answer));
      if (call.isCancelled) return void (await admitted.settle(CANCELLED_WHILE_HELD));
      held.delete(String(request.id));
      running.start(request, admitted);
      parts.forward(resumed?.after === "approval" ? resumed.text : request.text);
    } catch (error) {
      refuse(decisionText(refusalDecision((error as Error).message)));
    }
  }

  return {
    receive(request) {
      const id = String(request.id);
      if (held.has(id) || running.has(id)) {
        return toClient(
          errorReply(request.id, INVALID_REQUEST, "A call with this id has not been answered yet."),
        );
      }
      const call: HeldCall = { isCancelled: false, asking: new AbortController() };
      held.set(id, call);
      call.done = handle(request, call).finally(() => held.get(id) === call && held.delete(id));
    },

    cancel(id) {
      const call = held.get(String(id));
      if (!call) return false;
      call.isCancelled = true;
      call.asking.abort();
      return true;
    },

    async clientLeft() {
      for (const { asking } of held.values()) asking.abort();
      await Promise.all([...held.values()].map(({ done }) => done));
    },
  };
}
