import type { Evaluation, Location, RuleVerdict } from "@rulebench/rule-eval";
import { version } from "../../package.json";

const toUri = (path: string): string =>
  new TextDecoder().decode(Buffer.from(path)).split("/").map(encodeURIComponent).join("/");

function place(path: string, region: object = { startLine: 1 }): object {
  return { physicalLocation: { artifactLocation: { uri: toUri(path) }, region } };
}

function placeOf({ file_path, start_line, end_line, snippet }: Location): object {
  return place(file_path, {
    startLine: start_line,
    endLine: Math.max(start_line, end_line),
    snippet: { text: snippet },
  });
}

function resultsOf(judged: RuleVerdict, rulesFile: string): object[] {
  const { rule_id, verdict, issue_description, reasoning, fix_suggestion, locations } = judged;
  const text = [issue_description || reasoning || verdict, fix_suggestion].filter(Boolean).join("\n");
  // Code hosts drop a result that has no place, so one without is pinned to the rules file.
  const places = locations.length > 0 ? locations.map(placeOf) : [place(rulesFile)];
  const level = verdict === "DENY" ? "error" : "warning";
  return places.map((each) => ({ ruleId: rule_id, level, message: { text }, locations: [each] }));
}

/** SARIF 2.1.0: a result for each place that is denied or in doubt, and a notice for all that was not judged. */
export function toSarif(evaluation: Evaluation, rulesFile: string): object {
  const rules = evaluation.rule_verdicts.map(({ rule_id, rule_statement, modality, severity }) => ({
    id: rule_id,
    shortDescription: { text: rule_statement },
    properties: { modality, severity },
  }));
  const notices = [
    ...(evaluation.reason ? [evaluation.reason] : []),
    ...evaluation.not_judged.map(({ path }) => `${path} is binary, and was not judged.`),
  ];
  const toolExecutionNotifications = notices.map((text) => ({ level: "warning", message: { text } }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Rulebench", version, rules } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        results: [...evaluation.violations, ...evaluation.warnings].flatMap((each) =>
          resultsOf(each, rulesFile),
        ),
      },
    ],
  };
}
