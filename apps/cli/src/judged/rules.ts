import type { Command } from "commander";
import { addServiceOptions } from "../service/options.js";
import { numberOption } from "./options.js";
import { scoreRules } from "./score.js";
import { testRules } from "./test.js";

export function define(command: Command): void {
  addServiceOptions(command.command("test"))
    .description("Run test cases from files or, with no file, on the service")
    .argument("[files...]", "rules files with test_cases, or labelled cases in .jsonl")
    .option("--rule <id...>", "only these rules")
    .addOption(
      numberOption("--repeat <count>", "judge each case this many times, to find unstable ones", 1, 10),
    )
    .addOption(
      numberOption("--timeout <seconds>", "cancel a run on the service after this long", 1, 86_400).default(
        1800,
      ),
    )
    .option("--junit <file>", "also write a JUnit XML report")
    .option("--json", "print the results as JSON")
    .action(testRules);

  command
    .command("score")
    .description("Measure the model that is set up against labelled cases")
    .argument("<files...>", "labelled cases in JSON Lines; - is standard input")
    .addOption(numberOption("--min-accuracy <share>", "fail below this share, such as 0.9", 0, 1))
    .option("--json", "print the scores and every result as JSON")
    .action(scoreRules);
}
