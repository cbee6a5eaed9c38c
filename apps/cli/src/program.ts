import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { COMMAND_GROUPS } from "./commands.js";
import { EXIT, exitWith } from "./exit.js";
import { printableLines } from "./terminal/printable.js";

/** Runs the command that the arguments name, loading no other. */
export async function run(args: readonly string[]): Promise<void> {
  const program = new Command("rulebench")
    .description("Decide, explain and test what your AI agents may do.")
    .version(version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
    .showHelpAfterError("Add --help to see what this command takes.")
    .exitOverride();

  const wanted = args[0] === "help" ? args[1] : args[0];
  for (const [heading, entries] of Object.entries(COMMAND_GROUPS)) {
    for (const { name, summary, load } of entries) {
      const command = program.command(name).summary(summary).description(summary).helpGroup(heading);
      if (name === wanted) (await load()).define(command);
    }
  }

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    exitWith(error.exitCode === 0 ? EXIT.ok : EXIT.badInput);
  }
}
