import type { Command } from "commander";

/** A line of `rulebench --help`. Its module is loaded only when the command is asked for. */
export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** `define` adds the options, arguments, subcommands and action. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}
