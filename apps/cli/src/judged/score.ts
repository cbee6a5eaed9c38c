import { EXIT, exitWith, InputError } from "../exit.js";
import { nameOf } from "../input/files.js";
import { print, printError } from "../terminal/output.js";
import { counted, printable, printableJson } from "../terminal/printable.js";
import { table } from "../terminal/table.js";
import { readLabelledCases } from "./labelled-cases.js";
import { runLocally } from "./run-locally.js";
import { OUTCOMES, type Scores, scoresOf } from "./scores.js";

export interface ScoreOptions {
  readonly minAccuracy?: number;
  readonly json?: boolean;
}

const outOf = (part: number, whole: number, noun: string): string =>
  `${whole > 0 ? `${((part / whole) * 100).toFixed(1)}%` : "none"} (${part} of ${counted(whole, noun)})`;

function printScores({ model_ids, correct, total, confusion, lines }: Scores): void {
  print(`Model: ${printable(model_ids.join(", ")) || "none answered"}`);
  print(`Accuracy: ${outOf(correct, total, "case")}\n`);
  const rows = Object.entries(confusion).map(([expected, row]) => [
    expected,
    ...Object.values(row).map(String),
  ]);
  for (const line of table([["Expected \\ got", ...OUTCOMES], ...rows], [1, 2, 3, 4])) print(line);
  if (lines.labelled === 0) return;
  print(`\nLine accuracy: ${outOf(lines.reported_right, lines.reported, "reported place")}`);
  print(`Lines found: ${outOf(lines.labelled_found, lines.labelled, "labelled line")}`);
}

export async function scoreRules(files: string[], { minAccuracy = 0, json }: ScoreOptions): Promise<void> {
  const cases = (await Promise.all(files.map(readLabelledCases))).flat();
  if (cases.length === 0) throw new InputError(`There are no cases in ${files.map(nameOf).join(" or ")}.`);
  const results = await runLocally(cases);
  const scores = scoresOf(cases, results);
  if (json) print(printableJson({ ...scores, results }));
  else printScores(scores);

  if ((scores.accuracy ?? 0) < minAccuracy) {
    printError(`The accuracy is below the ${minAccuracy} that --min-accuracy asks for.`);
    exitWith(EXIT.failed);
  }
  const erred = results.find(({ error }) => error !== null);
  if (erred) {
    printError(
      `${counted(scores.errors, "case")} got no verdict and counted as wrong. The first: ${erred.error}`,
    );
    exitWith(EXIT.badInput);
  }
}
