import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../exit.js";
import { addCallerOptions, type CallerOptions } from "../input/caller.js";
import { STANDARD_INPUT } from "../input/files.js";
import { addServiceOptions, type ServiceOptions } from "../service/options.js";

export interface RealCallOptions extends CallerOptions, ServiceOptions {
  readonly policy?: string;
  /** False after `--no-ask`. */
  readonly ask: boolean;
  /** In milliseconds. */
  readonly approvalWait?: number;
}

const MAX_WAIT_SECONDS = 3600;

function parseWait(text: string): number {
  const seconds = text.trim() === "" ? Number.NaN : Number(text);
  if (seconds >= 0 && seconds <= MAX_WAIT_SECONDS) return seconds * 1000;
  throw new InvalidArgumentError(`Give a number of seconds from 0 to ${MAX_WAIT_SECONDS}.`);
}

/** The options that the gateway and the hook share. */
export function addRealCallOptions(command: Command, packHelp: string): Command {
  command.option("--policy <file>", "decide by this file, with no service");
  addServiceOptions(command)
    .option("--no-ask", "show no prompt: an ask goes to the service's inbox, or is refused")
    .option(
      "--approval-wait <seconds>",
      "how long to wait for an answer in the inbox (default: 20 if the rule names approvers)",
      parseWait,
    );
  addCallerOptions(command.optionsGroup("Who is calling:"), packHelp).optionsGroup("Options:");
  return command.hook("preAction", () => {
    const { policy, url } = command.opts<RealCallOptions>();
    if (policy === undefined && !url) {
      throw new InputError("Name a policy file with --policy, or the service with --url or RULEBENCH_URL.");
    }
    if (policy !== undefined && command.getOptionValueSource("url") === "cli") {
      throw new InputError("Use --policy or --url, not both.");
    }
    if (policy === STANDARD_INPUT)
      throw new InputError("Standard input carries the calls: name a policy file.");
  });
}
