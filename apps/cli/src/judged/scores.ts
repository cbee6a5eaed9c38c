import {
  type Location,
  summarizeResults,
  type TestResult,
  VERDICTS,
  type Verdict,
} from "@rulebench/rule-eval";
import type { LabelledCase } from "./labelled-cases.js";

export const OUTCOMES = [...VERDICTS, "error"] as const;

export interface Scores {
  model_ids: string[];
  total: number;
  correct: number;
  errors: number;
  /** A case with no verdict counts as wrong. */
  accuracy: number | null;
  /** Counts by expected verdict, then by outcome. */
  confusion: Record<string, Record<string, number>>;
  /** Over the cases that have `violation_lines`. */
  lines: {
    reported: number;
    reported_right: number;
    accuracy: number | null;
    labelled: number;
    labelled_found: number;
    recall: number | null;
  };
}

const share = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);
const covers = ({ start_line, end_line }: Location, line: number): boolean =>
  start_line <= line && line <= end_line;

function scoreLines(cases: readonly LabelledCase[], results: readonly TestResult[]): Scores["lines"] {
  const counts = { reported: 0, reported_right: 0, labelled: 0, labelled_found: 0 };
  for (const [index, { violation_lines }] of cases.entries()) {
    const lines = [...new Set(violation_lines)];
    const locations = lines.length > 0 ? (results[index]?.locations ?? []) : [];
    counts.reported += locations.length;
    counts.reported_right += locations.filter((location) =>
      lines.some((line) => covers(location, line)),
    ).length;
    counts.labelled += lines.length;
    counts.labelled_found += lines.filter((line) =>
      locations.some((location) => covers(location, line)),
    ).length;
  }
  const accuracy = share(counts.reported_right, counts.reported);
  return { ...counts, accuracy, recall: share(counts.labelled_found, counts.labelled) };
}

export function scoresOf(cases: readonly LabelledCase[], results: TestResult[]): Scores {
  const { total, passing, errors, pass_rate } = summarizeResults(results);
  const count = (expected: Verdict, outcome: string): number =>
    results.filter(
      (each) => each.expected_verdict === expected && (each.actual_verdict ?? "error") === outcome,
    ).length;
  const row = (expected: Verdict): Record<string, number> =>
    Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(expected, outcome)]));
  return {
    model_ids: [...new Set(results.flatMap(({ model_ids }) => model_ids))],
    total,
    correct: passing,
    errors,
    accuracy: pass_rate,
    confusion: Object.fromEntries(VERDICTS.map((expected) => [expected, row(expected)])),
    lines: scoreLines(cases, results),
  };
}
