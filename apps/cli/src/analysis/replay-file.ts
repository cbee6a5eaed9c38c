import {
  compileLoadedPolicy,
  EFFECTS,
  isObject,
  type JsonObject,
  type PolicyDocument,
} from "@rulebench/policy-core";
import { createReplay, type RecordedCall, type ReplayReport } from "@rulebench/policy-core/analysis";
import { BAD_TIME, type Line, readLines } from "../check/lines.js";
import { EXIT, exitWith, InputError } from "../exit.js";
import type { CallOptions } from "../input/caller.js";
import { nameOf } from "../input/files.js";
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
function keptWith(
  record: JsonObject,
): Pick<RecordedCall, "masked" | "masked_attributes" | "answers" | "status"> {
  return {
    status:
      typeof record.status === "string" && "effect" in record
        ? (record.status as RecordedCall["status"])
        : undefined,
    masked: textsIn(record.masked),
    masked_attributes: textsIn(record.masked_attributes),
    answers: Array.isArray(record.classifiers) ? record.classifiers.filter(isAnswer) : [],
  };
}

function decisionIn({ effect: written, rule_id }: JsonObject): RecordedCall["decision"] {
  const effect = EFFECTS.find((each) => each === String(written).toLowerCase());
  return effect && { effect, rule_id: typeof rule_id === "string" ? rule_id : null };
}

/** An export of Tool History is newest first, so with memory the file is held whole and put in order of time. */
async function oldestFirst(lines: AsyncIterable<Line>): Promise<Line[]> {
  const timed: { entry: Line; time: number }[] = [];
  for await (const entry of lines)
    timed.push({ entry, time: (entry.kind !== "problem" && entry.time) || timed.at(-1)?.time || 0 });
  const isNewestFirst = timed.every(({ time }, index) => time <= (timed[index - 1]?.time ?? time));
  // Calls of the same millisecond must turn round with the rest.
  if (
    isNewestFirst &&
    timed[0]?.time !== timed.at(-1)?.time &&
    timed.every(({ entry }) => entry.kind === "problem" || entry.time)
  )
    timed.reverse();
  return timed.sort((a, b) => a.time - b.time).map(({ entry }) => entry);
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

  const lines = readLines(file, options);
  const policies = [draft, ...(baseline ? [baseline] : [])].map(compileLoadedPolicy);
  const readsClock = policies.some((policy) => policy.readsClock);
  for await (const entry of policies.some(({ memory }) => memory) ? await oldestFirst(lines) : lines) {
    if (entry.kind === "problem" || (readsClock && Number.isNaN(entry.time))) {
      reportBadLine(entry.line, entry.kind === "problem" ? entry.problem : BAD_TIME);
      continue;
    }
    const time = readsClock ? entry.time : undefined;
    if (entry.kind === "message") {
      replay.hear(entry.said, { time });
      continue;
    }
    const { line, call, record, outcome } = entry;
    const decision = baseline ? undefined : decisionIn(record);
    if (baseline || decision) {
      replay.add({ id: `line ${line}`, call, time, decision, outcome, ...keptWith(record) });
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
