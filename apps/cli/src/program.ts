import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import type { CommandEntry } from "./command.js";
import { EXIT, exitWith, reportFailure } from "./exit.js";
import { printableLines } from "./terminal/printable.js";

/** Runs the command that the process's arguments name, loading no other. */
export async function run(
  commandsByHeading: Readonly<Record<string, readonly CommandEntry[]>>,
): Promise<void> {
  const program = new Command("rulebench")
    .description("Decide, explain and test what your AI agents may do.")
    .version(version)
    .helpCommand(false)
    .enablePositionalOptions()
    .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
    .showHelpAfterError("Add --help to see what this command takes.")
    .exitOverride();

  const typed = process.argv.slice(2);
  const args = typed[0] === "help" ? [...typed.slice(1), "--help"] : typed;
  const wanted = args.find((arg) => !arg.startsWith("-"));
  try {
    for (const [heading, entries] of Object.entries(commandsByHeading)) {
      for (const { name, summary, load } of entries) {
        const command = program.command(name).summary(summary).description(summary).helpGroup(heading);
        if (name === wanted) (await load()).define(command);
      }
    }
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) exitWith(reportFailure(error));
    else if (error.exitCode !== 0) exitWith(EXIT.badInput);
  }
}
