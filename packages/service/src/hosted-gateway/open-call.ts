import type { AskedCall, HostedCall } from "@rulebench/gateway";
import { createGate, type Decider, messageOf, refusalDecision, type ToolCall } from "@rulebench/policy-core";
import { awaitAnswer } from "../approvals/reading.js";
import { requireExactParams } from "../catalog/call-tool.js";
import { callOf } from "../deciding/call-request.js";
import { historyOf, workspaceDecider } from "../deciding/workspace-gate.js";
import { type WorkspacePolicy, workspacePolicyOf } from "../deciding/workspace-policy.js";
import { type Caller, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { ownRecordedCall } from "../tool-history/index.js";
import { heldBack, runServedTool } from "./run-tool.js";
import { type ServedTool, servedTo } from "./served-tools.js";

const AS_MEMBER = { is_member: true };

/** The database's own errors are for the log. */
async function withoutInternals<Result>({ log }: Service, step: Promise<Result>): Promise<Result> {
  try {
    return await step;
  } catch (error) {
    if (error instanceof ServiceError) throw error;
    log.error({ err: error }, "A call through the hosted gateway failed");
    throw new ServiceError("unavailable", "Rulebench could not record the call. Its log has the cause.");
  }
}

/** A call may wait for a person, so each of its steps goes by the rules, grants and catalog of that moment. */
export async function openCall(
  service: Service,
  caller: Caller,
  packName: string | undefined,
  asked: AskedCall,
): Promise<HostedCall | undefined> {
  const { name, params, session, origin, traceparent } = asked;
  const first = (await servedTo(service, caller, packName)).find(name);
  if (!first) return undefined;
  const request = {
    tool: first.tool.name,
    pack: first.pack.name,
    source: "mcp",
    params,
    session,
    origin,
    traceparent,
  } as const;

  async function servedNow(): Promise<ServedTool> {
    const served = (await servedTo(service, caller, packName)).find(name);
    if (!served || served.tool.id !== first?.tool.id) throw new Error(`${name} is no longer served to you.`);
    if (served.tool.held) throw new Error(heldBack(name));
    requireExactParams(name, params);
    return served;
  }

  async function stepsFor(workspace: WorkspacePolicy) {
    const recorderFor = historyOf(caller, workspace, AS_MEMBER);
    const decider = workspaceDecider(service, caller, { workspace, recorderFor, asker: AS_MEMBER });
    return { workspace, recorderFor, decider, call: await callOf(service, caller, request, workspace) };
  }
  let steps = await stepsFor(await workspacePolicyOf(service, caller.workspace_id));
  async function stepsNow(): Promise<typeof steps> {
    const workspace = await workspacePolicyOf(service, caller.workspace_id);
    if (workspace !== steps.workspace) steps = await stepsFor(workspace);
    return steps;
  }

  const decide: Decider["decide"] = async (_call: ToolCall, how) => {
    const { call, decider, recorderFor } = await stepsNow();
    const decision = await servedNow().then(
      () => undefined,
      (error) => refusalDecision(messageOf(error)),
    );
    if (!decision) return decider.decide(call, how);
    return {
      id: await recorderFor(service).call({ call, decision, classifiers: [], shadow: false }),
      call,
      decision,
    };
  };
  const gate = createGate({
    decider: {
      now: () => Math.round(performance.now()),
      decide: (...step) => withoutInternals(service, decide(...step)),
      answer: (...step) =>
        withoutInternals(
          service,
          stepsNow().then(({ decider }) => decider.answer(...step)),
        ),
      settle: (...step) =>
        withoutInternals(
          service,
          stepsNow().then(({ decider }) => decider.settle(...step)),
        ),
      awaitAnswer: ({ id }, options) => awaitAnswer(service, caller, id, options).catch(() => false),
    },
  });

  return {
    admit: (how) => gate.admit(steps.call, how),
    async resume(id) {
      const recorded = await ownRecordedCall(service, caller, id);
      const { workspace, call } = steps;
      const isSame =
        recorded.revision === workspace.revision &&
        recorded.pack === call.pack &&
        recorded.session === call.session;
      return isSame && recorded.status === "waiting"
        ? gate.resume({ id, call, decision: recorded })
        : undefined;
    },
    run: (how) =>
      servedNow().then(
        (served) => runServedTool(service, caller, { ...served, ...asked }, how),
        (error) => ({ status: "not_run", error: messageOf(error) }),
      ),
  };
}
