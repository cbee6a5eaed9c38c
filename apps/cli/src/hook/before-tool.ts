import { askNobody, createGate, decisionText, type JsonObject, type ToolCall } from "@rulebench/policy-core";
import { InputError } from "../exit.js";
import { printError } from "../terminal/output.js";
import { callIdIn, type HookEvent, openDecider } from "./event.js";
import { callIn } from "./host-call.js";
import { HOSTS } from "./hosts/index.js";
import { keepCall } from "./kept-calls.js";

/** Of the timeout, what a wait for approval leaves for deciding the call again. */
const SECONDS_AFTER_WAIT = 4;
const HOW_TO_GO_ON =
  "Tell the user, who can do it themselves or allow it in the policy. Do not try to get the same done another way.";

/** Decides a call, and gives the host's answer, if it needs one. */
export async function beforeTool(event: HookEvent): Promise<JsonObject | undefined> {
  const { hostName, input, options } = event;
  const { shadow } = options;
  const host = HOSTS[hostName];
  const waitSignal = AbortSignal.timeout(
    Math.max(0, Math.floor((options.timeout - SECONDS_AFTER_WAIT) * 1000)),
  );
  const call = callIn(input, hostName, options);
  const { decider, user, policy } = await openDecider(event);
  const hostAsks = options.ask && (host.asks === "safely" || (host.asks === "unsafely" && options.hostAsks));
  const gate = createGate({
    decider,
    approver: hostAsks ? undefined : askNobody,
    hostAsks,
    shadow,
    approvalWaitMs: options.approvalWait,
  });
  const admitted = await gate.admit(
    { ...call, user, agent: options.agent },
    { id: callIdIn(event), waitSignal },
  );
  const { status, mayRun, decision, answer } = admitted;
  if (decision.decided_by === "refusal") throw new InputError(decision.reason);

  if (!mayRun && status !== "waiting") {
    const text = decisionText(decision, answer);
    return host.answer("block", policy && status === "unanswered" ? `${text} ${HOW_TO_GO_ON}` : text);
  }
  const feedsMemory = policy?.memory
    ?.planOf(admitted.call as ToolCall)
    ?.entries.some(({ counted }) => !counted);
  if (!shadow && (decision.redact || feedsMemory)) {
    const lack = await lackOfEvents(event, {
      project: call.origin?.project,
      redacts: Boolean(decision.redact),
    });
    if (lack) {
      await admitted.settle({ status: "not_run", error: lack });
      throw new InputError(lack);
    }
  }
  if (!policy) keepCall(event, admitted);
  else if (status === "shadow") (await import("./shadow-log.js")).logShadowed(admitted);

  // Saying "allow" can skip the host's own prompt, which only a rule may do.
  if (shadow || (mayRun && decision.decided_by !== "rule")) return undefined;
  return host.answer(mayRun ? "allow" : "ask", decisionText(decision, answer));
}

/** Says why the call must not run, if the host's settings show that the hook would never see its result. */
async function lackOfEvents(
  { hostName }: HookEvent,
  { project, redacts }: { project?: string; redacts: boolean },
): Promise<string | undefined> {
  const { events } = HOSTS[hostName];
  const installed = await (await import("./settings.js")).installedEvents(hostName, project);
  // Memory needs only the results of calls that succeed.
  const needed = redacts ? [...events.after, ...events.batch] : events.after.slice(0, 1);
  const missing = needed.filter((name) => !installed.has(name)).join(" and ");
  if (!missing) return undefined;
  const need = `The policy redacts or remembers this call's result, so the hook must also run on ${missing}.`;
  if (events.before.some((name) => installed.has(name)))
    return `${need} The user can add that with: rulebench hook install ${hostName}`;
  // It was set up somewhere that we do not read, such as a plugin or managed settings.
  printError(`${need} Rulebench cannot tell whether it does.`);
  return undefined;
}
