import { EFFECTS, type PolicyDocument } from "@rulebench/policy-core";
import { createReplay, type RecordedCall, type ReplayReport } from "@rulebench/policy-core/analysis";
import { EXIT, exitWith, InputError } from "../exit.js";
import type { CallOptions } from "../input/caller.js";
import { readCalls } from "../input/calls-file.js";
import { nameOf } from "../input/files.js";
import { isObject, type JsonObject } from "../input/json-object.js";
import { printError } from "../terminal/output.js";
import { printable } from "../terminal/printable.js";
import { startProgress } from "../terminal/progress.js";
import type { Catalog } from "./inputs.js";
import { replayTotals } from "./wording.js";

interface FileReplay extends Catalog {
  readonly file: string;
  readonly draft: PolicyDocument;
  /** Left out, each line must hold its own decision. */
  readonly baseline: PolicyDocument | undefined;
}

const textsIn = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

function isAnswer(entry: unknown): boolean {
  const classifier = isObject(entry) ? entry.classifier : undefined;
  return isObject(classifier) && typeof (classifier.rule ?? classifier.tool) === "string";
}

/** What an export of Tool History keeps beside a call. */
function keptWith(record: JsonObject): Pick<RecordedCall, "masked" | "masked_attributes" | "answers"> {
  return {
    masked: textsIn(record.masked),
    masked_attributes: textsIn(record.masked_attributes),
    answers: Array.isArray(record.classifiers) ? record.classifiers.filter(isAnswer) : [],
  };
}

function decisionIn({ effect: written, rule_id }: JsonObject): RecordedCall["decision"] {
  const effect = EFFECTS.find((each) => each === String(written).toLowerCase());
  return effect && { effect, rule_id: typeof rule_id === "string" ? rule_id : null };
}

/** Streams a JSON Lines file through a replay. A bad line is reported, and the rest still count. */
export async function replayFile(
  { file, draft, baseline, tools }: FileReplay,
  options: CallOptions,
): Promise<ReplayReport> {
  const replay = createReplay(draft, { baseline, tools });
  const progress = startProgress();
  let hasBegun = false;
  const reportBadLine = (line: number, problem: string): void => {
    progress.clear();
    printError(printable(`${nameOf(file)}:${line}: ${problem}`));
    exitWith(EXIT.badInput);
  };

  for await (const entry of readCalls(file, options)) {
    if (entry.problem !== undefined) {
      reportBadLine(entry.line, entry.problem);
      continue;
    }
    const { line, call, record } = entry;
    const decision = baseline ? undefined : decisionIn(record);
    if (baseline || decision) {
      replay.add({ id: `line ${line}`, call, decision, ...keptWith(record) });
      hasBegun = true;
    } else if (hasBegun) {
      reportBadLine(line, 'This call has no "effect" to compare with.');
    } else {
      throw new InputError(
        `The calls in ${nameOf(file)} have no "effect" to compare with. Name the older policy with --before.`,
      );
    }
    progress.update(() => replayTotals(replay.report()));
  }
  progress.clear();
  return replay.report();
}
