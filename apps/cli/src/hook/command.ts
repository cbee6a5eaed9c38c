import { askNobody, createGate, decisionText, refusalDecision } from "@rulebench/policy-core";
import { Argument, type Command, InvalidArgumentError } from "commander";
import { connectedDecider, fileDecider, type HostDecider, readPolicyFor } from "../deciding/deciders.js";
import { addRealCallOptions, type RealCallOptions } from "../deciding/options.js";
import { InputError, messageOf, reportFailure } from "../exit.js";
import { readText, STANDARD_INPUT } from "../input/files.js";
import { isObject, type JsonObject } from "../input/json-object.js";
import { print, printError } from "../terminal/output.js";
import { printableJson } from "../terminal/printable.js";
import { callIn } from "./host-call.js";
import { HOSTS, type HostName } from "./hosts.js";

const DEFAULT_TIMEOUT_SECONDS = 25;
const MAX_TIMEOUT_SECONDS = 3600;
/** Of the timeout, what a wait for approval leaves for deciding the call again. */
const SECONDS_AFTER_WAIT = 4;

interface Options extends RealCallOptions {
  readonly timeout: number;
}

export function define(command: Command): void {
  command
    .description(
      "Decide the tool call that a coding agent writes to standard input. On any failure, refuse it.",
    )
    .addArgument(new Argument("<host>", "the coding agent").choices(Object.keys(HOSTS)))
    .option(
      "--timeout <seconds>",
      "refuse if there is no decision by then",
      parseSeconds,
      DEFAULT_TIMEOUT_SECONDS,
    );
  addRealCallOptions(command, "the pack of the host's own tools (default: the host's name)").action(hook);
}

async function hook(hostName: HostName, options: Options): Promise<void> {
  // A host lets the call run when it gives up on a hook, so we give up first.
  const deadline = setTimeout(() => {
    process.exit(reportFailure(undecidedText(`There was no decision within ${options.timeout} s.`)));
  }, options.timeout * 1000);
  try {
    await answer(hostName, options);
  } catch (error) {
    throw new InputError(undecidedText(messageOf(error)), { cause: error });
  } finally {
    clearTimeout(deadline);
  }
}

const undecidedText = (cause: string): string => decisionText(refusalDecision(cause));

async function answer(hostName: HostName, options: Options): Promise<void> {
  const waitSignal = AbortSignal.timeout(
    Math.max(0, Math.floor((options.timeout - SECONDS_AFTER_WAIT) * 1000)),
  );
  const call = callIn(await readInput(), hostName, options);
  const { decider, user } = await openDecider(options);
  // The host puts a waiting call to its user.
  const gate = createGate({
    decider,
    approver: options.ask ? undefined : askNobody,
    hostAsks: options.ask,
    approvalWaitMs: options.approvalWait,
  });
  const { status, mayRun, decision, answer } = await gate.admit(
    { ...call, user, agent: options.agent },
    { waitSignal },
  );

  if (status === "refused") throw new InputError(decision.reason);
  // Saying "allow" can skip the host's own prompt, which only a rule may do.
  if (mayRun && decision.decided_by !== "rule") return;
  const effect = mayRun ? "allow" : status === "waiting" ? "ask" : "block";
  print(printableJson(HOSTS[hostName].answer(effect, decisionText(decision, answer))));
}

async function openDecider(options: Options): Promise<HostDecider> {
  if (options.policy === undefined) return connectedDecider(options, printError);
  const policy = await readPolicyFor(options.policy, options);
  return fileDecider(async () => policy, options);
}

async function readInput(): Promise<JsonObject> {
  const text = await readText(STANDARD_INPUT);
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch (error) {
    throw new InputError(`The hook's input is not JSON: ${messageOf(error)}.`);
  }
  if (!isObject(input)) throw new InputError("The hook's input must be a JSON object.");
  return input;
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0, up to ${MAX_TIMEOUT_SECONDS}.`);
}
