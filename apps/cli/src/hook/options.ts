import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { addRealCallOptions, type RealCallOptions } from "../deciding/options.js";
import { HOSTS } from "./hosts/index.js";

const DEFAULT_TIMEOUT_SECONDS = 25;
const MAX_TIMEOUT_SECONDS = 3600;

export interface HookOptions extends RealCallOptions {
  /** In seconds. */
  readonly timeout: number;
  readonly project?: string;
  readonly shadow?: boolean;
  readonly hostAsks?: boolean;
}

/** What the hook takes, and so what `hook install` can write for it. */
export function addHookOptions(command: Command): Command {
  const hostAsks = new Option(
    "--host-asks",
    "let Gemini CLI prompt, though that overrides its own deny rules",
  );
  command
    .addArgument(new Argument("<host>", "the coding agent").choices(Object.keys(HOSTS)))
    .option("--shadow", "decide and record, but stop and change nothing")
    .addOption(hostAsks.conflicts("ask"))
    .option(
      "--project <folder>",
      "where file patterns start (default: the host's project, or the policy's folder)",
    )
    .option(
      "--timeout <seconds>",
      "refuse if there is no decision by then",
      parseSeconds,
      DEFAULT_TIMEOUT_SECONDS,
    );
  return addRealCallOptions(command, "the pack of the host's own tools (default: the host's name)");
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0, up to ${MAX_TIMEOUT_SECONDS}.`);
}
