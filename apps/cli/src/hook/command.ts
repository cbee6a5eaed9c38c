import { Argument, type Command, InvalidArgumentError } from "commander";
import { InputError, messageOf, reportFailure } from "../exit.js";
import { readText, STANDARD_INPUT } from "../input/files.js";
import { isObject, type JsonObject } from "../input/json-object.js";
import { type Decider, type HostCall, NOBODY_TO_ASK } from "../real-calls/decider.js";
import { fileDecider, readPolicyFor } from "../real-calls/file-decider.js";
import { addRealCallOptions, type RealCallOptions } from "../real-calls/options.js";
import { serviceDecider } from "../real-calls/service-decider.js";
import { decisionText, nobodyToAskText, undecidedText } from "../real-calls/wording.js";
import { print, printError } from "../terminal/output.js";
import { printableJson } from "../terminal/printable.js";
import { HOSTS, type HostName } from "./hosts.js";
import { mcpTool } from "./tool-name.js";

const DEFAULT_TIMEOUT_SECONDS = 25;
const MAX_TIMEOUT_SECONDS = 3600;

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

async function answer(hostName: HostName, options: Options): Promise<void> {
  const host = HOSTS[hostName];
  const input = await readInput();
  const decider = await openDecider(options);
  const verdict = await decider.decide(await callIn(input, hostName, decider, options));
  const { decision } = verdict;

  if (decision.effect === "ask" && !options.ask) {
    verdict.report(NOBODY_TO_ASK);
    print(printableJson(host.answer("block", nobodyToAskText(decision))));
  } else if (!decision.allowed || decision.decided_by === "rule") {
    // Saying "allow" can skip the host's own prompt, which only a rule may do.
    print(printableJson(host.answer(decision.effect, decisionText(decision))));
  }
  await decider.close();
}

async function openDecider(options: Options): Promise<Decider> {
  if (options.policy === undefined) return serviceDecider(options, printError);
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

async function callIn(
  input: JsonObject,
  hostName: HostName,
  decider: Decider,
  options: Options,
): Promise<HostCall> {
  const host = HOSTS[hostName];
  const { hook_event_name: event = host.event, tool_name: name, tool_input: params, cwd } = input;
  // One host would not understand the answer meant for another, and would carry on.
  if (event !== host.event) {
    throw new InputError(
      `"hook ${hostName}" answers ${host.event}, but was run for ${JSON.stringify(event)}.`,
    );
  }
  if (typeof name !== "string" || name === "") throw new InputError("The hook's input has no tool_name.");
  if (!isObject(params)) throw new InputError("The hook's tool_input must be an object.");
  if (cwd !== undefined && typeof cwd !== "string") throw new InputError("The hook's cwd must be a string.");

  const ownTool = { pack: options.pack ?? hostName, tool: name };
  return {
    ...((await mcpTool(host, name, input, decider.packNames)) ?? ownTool),
    source: "chat",
    params,
    cwd,
  };
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0, up to ${MAX_TIMEOUT_SECONDS}.`);
}
