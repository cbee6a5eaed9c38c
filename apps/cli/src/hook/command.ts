import { createGate, decisionText, type JsonObject, refusalDecision } from "@rulebench/policy-core";
import type { Command } from "commander";
import { EXIT, exitWith, messageOf } from "../exit.js";
import { print, printError } from "../terminal/output.js";
import { printableJson } from "../terminal/printable.js";
import { afterTool } from "./after-tool.js";
import { beforeTool } from "./before-tool.js";
import { type HookEvent, openDecider, readEvent } from "./event.js";
import { textOrNothing } from "./host-call.js";
import { HOSTS, type HostName } from "./hosts/index.js";
import { addHookOptions, type HookOptions } from "./options.js";
import { afterBatch } from "./stopped-turns.js";

export function define(command: Command): void {
  command
    .description(
      "Decide the tool call that a coding agent writes to standard input. On any failure, refuse it.",
    )
    .addHelpText("after", "\nTo add it to a host's settings: rulebench hook install <host>")
    // Any other code could stop the call, even that of a misspelt flag.
    .on("option:shadow", () => process.once("exit", () => Object.assign(process, { exitCode: EXIT.ok })));
  addHookOptions(command).action(hook);
}

async function onPrompt(event: HookEvent): Promise<undefined> {
  const [session, text] = [event.input.session_id, event.input.prompt].map(textOrNothing);
  if (!session || !text) return;
  const { decider, user } = await openDecider(event);
  await createGate({ decider }).hear({ user, session, messages: [{ role: "user", text }] });
}

const STEPS = { before: beforeTool, after: afterTool, batch: afterBatch, prompt: onPrompt };

function reply(answer: JsonObject | undefined): void {
  if (answer) print(printableJson(answer));
}

/** A failure stops a call, and withholds a result. It never locks the user out of the conversation. */
function fail(cause: string, options: HookOptions, event: HookEvent | undefined): void {
  if (options.shadow) printError(`Rulebench failed, and in shadow mode stops nothing. ${cause}`);
  else if (event?.moment === "prompt")
    printError(`Rulebench's rules will not know of this message. ${cause}`);
  else if (event?.moment === "after") {
    const reason = `The call ran, and Rulebench withheld its result, which it could not check. ${cause}`;
    reply(HOSTS[event.hostName].withhold(reason, event.input));
  } else {
    printError(decisionText(refusalDecision(cause)));
    exitWith(EXIT.badInput);
  }
}

async function hook(hostName: HostName, options: HookOptions): Promise<void> {
  let event: HookEvent | undefined;
  // A host lets the call run when it gives up on a hook, so we give up first.
  const deadline = setTimeout(() => {
    fail(`There was no decision within ${options.timeout} s.`, options, event);
    process.stdout.write("", () => process.exit());
  }, options.timeout * 1000);
  try {
    event = await readEvent(hostName, options);
    reply(await STEPS[event.moment](event));
  } catch (error) {
    fail(messageOf(error), options, event);
    if (process.env.RULEBENCH_DEBUG) console.error(error);
  } finally {
    clearTimeout(deadline);
  }
}
