import type { Evaluation, Location, Modality, RuleVerdict } from "@rulebench/rule-eval";
import { version } from "../../package.json";

/** GitHub's limit for a rule's descriptions. */
const LONGEST_DESCRIPTION = 1024;
const LONGEST_TITLE = 200;

/** A statement does not say by itself whether it is required or forbidden. */
const MEANINGS: Record<Modality, string> = {
  MUST: "Must hold",
  MUST_NOT: "Forbidden",
  SHOULD: "Should hold",
  MAY: "Permitted",
  INFO: "For information",
};

/** In a SARIF message, a single brace starts a placeholder. */
function message(text: string, longest = Infinity): { text: string } {
  const characters = Array.from(text, (each) => each.replace(/[{}]/, "$&$&"));
  if (characters.join("").length <= longest) return { text: characters.join("") };
  let start = "";
  for (const each of characters) {
    if (start.length + each.length >= longest) break;
    start += each;
  }
  return { text: `${start}…` };
}

function describeRule({ rule_id, rule_statement, modality, severity }: RuleVerdict): object {
  const rule = `${MEANINGS[modality]}: ${rule_statement.trim()}`;
  return {
    id: rule_id,
    shortDescription: message(rule.replace(/\s+/g, " "), LONGEST_TITLE),
    fullDescription: message(rule, LONGEST_DESCRIPTION),
    help: message(
      `${rule}\n\nA model judged the change against this ${modality} rule of ${severity} severity.`,
    ),
    properties: { modality, severity },
  };
}

const toUri = (path: string): string =>
  new TextDecoder().decode(Buffer.from(path)).split("/").map(encodeURIComponent).join("/");

function place(path: string, region: object = { startLine: 1, endLine: 1 }): object {
  return { physicalLocation: { artifactLocation: { uri: toUri(path) }, region } };
}

function placeOf({ file_path, start_line, end_line, snippet }: Location): object {
  // A removed line or a deleted file has no line number, and SARIF counts from 1.
  const startLine = Math.max(1, start_line);
  return place(file_path, {
    startLine,
    endLine: Math.max(startLine, end_line),
    snippet: { text: snippet },
  });
}

function resultsOf(judged: RuleVerdict, fallbackFile: string): object[] {
  const { rule_id, verdict, issue_description, reasoning, fix_suggestion, locations } = judged;
  const text = [issue_description || reasoning || verdict, fix_suggestion].filter(Boolean).join("\n");
  // Code hosts drop a result that has no place, so one without is pinned to a file.
  const places = locations.length > 0 ? locations.map(placeOf) : [place(fallbackFile)];
  const level = verdict === "DENY" ? "error" : "warning";
  return places.map((each) => ({ ruleId: rule_id, level, message: message(text), locations: [each] }));
}

/** SARIF 2.1.0: a result for each place that is denied or in doubt, and a notice for all that was not judged. */
export function toSarif(evaluation: Evaluation, fallbackFile: string): object {
  const rules = evaluation.rule_verdicts.map(describeRule);
  const notices = [
    ...(evaluation.reason ? [evaluation.reason] : []),
    ...evaluation.not_judged.map(({ path }) => `${path} is binary, and was not judged.`),
  ];
  const toolExecutionNotifications = notices.map((text) => ({ level: "warning", message: message(text) }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Rulebench", version, rules } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        results: [...evaluation.violations, ...evaluation.warnings].flatMap((each) =>
          resultsOf(each, fallbackFile),
        ),
      },
    ],
  };
}
