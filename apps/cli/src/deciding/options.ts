import type { Command } from "commander";
import { InputError } from "../exit.js";
import { addCallerOptions, type CallerOptions } from "../input/caller.js";
import { STANDARD_INPUT } from "../input/files.js";
import { addServiceOptions, type ServiceOptions } from "../service/options.js";

export interface RealCallOptions extends CallerOptions, ServiceOptions {
  readonly policy?: string;
  /** False after `--no-ask`. */
  readonly ask: boolean;
}

/** The options that the gateway and the hook share. */
export function addRealCallOptions(command: Command, packHelp: string): Command {
  command.option("--policy <file>", "decide by this file, with no service");
  addServiceOptions(command).option("--no-ask", "refuse a call that needs approval, and ask nobody");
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
