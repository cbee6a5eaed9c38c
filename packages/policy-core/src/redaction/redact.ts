import { RE2JS } from "re2js";
import { formatPath, stepsOf } from "../format/paths.js";
import type { CallOutcome, ShownOutcome } from "../schemas/gate.js";
import type { Redaction } from "../schemas/redaction.js";
import { maskTogether } from "../secrets/mask.js";
import type { Span, TextFinder } from "../secrets/spans.js";
import { asReadable } from "./readable.js";

export const REDACTED = "[redacted]";

function patternFinder(pattern: string): TextFinder {
  const compiled = RE2JS.compile(pattern);
  return (text) => {
    const spans: Span[] = [];
    for (const matcher = compiled.matcher(text); matcher.find(); )
      spans.push({ start: matcher.start(), end: matcher.end() });
    return spans;
  };
}

/** An entry that has been used keeps its compiled patterns for as long as its policy lives. */
const FINDERS = new WeakMap<Redaction, TextFinder[]>();

function withheld(outcome: CallOutcome, entries: readonly Redaction[], why: string): ShownOutcome {
  const reason = `The call ran, and its result was withheld. It must be searched for what to redact, and ${why}.`;
  const redacted_by = entries.map(({ id }) => id);
  return {
    ...outcome,
    result: { withheld: true, reason },
    error: outcome.error && reason,
    withheld: true,
    redacted_by,
    masked: ["result"],
  };
}

/**
 * What the model may see of an outcome, under the entries that a decision lists as `redact`. It is the outcome itself if
 * nothing was found.
 *
 * @example redactOutcome([{ id: "mail", find: ["emails"] }], { status: "succeeded", result: "Ask bo@a.co" }).result // "Ask [redacted]"
 */
export function redactOutcome(entries: readonly Redaction[] | undefined, outcome: CallOutcome): ShownOutcome {
  if (!entries?.length) return outcome;
  const readable = asReadable([outcome.result, outcome.error]);
  if ("why" in readable) return withheld(outcome, entries, readable.why);

  const [given] = readable.value as [unknown];
  let result = outcome.result === undefined ? undefined : given;
  let { error } = outcome;
  const redacted_by: string[] = [];
  const masked = new Set<string>();
  for (const entry of entries) {
    const finders = FINDERS.get(entry) ?? (entry.patterns ?? []).map(patternFinder);
    FINDERS.set(entry, finders);
    const paths = entry.paths?.map(stepsOf);
    const options = { find: entry.find ?? [], finders, replacement: REDACTED, repeatsOfPaths: false };
    const [inResult, inError] = maskTogether(
      [
        { value: result, paths },
        { value: error, paths },
      ],
      options,
    ).parts;
    if (inResult.changed.length + inError.changed.length === 0) continue;
    redacted_by.push(entry.id);
    for (const steps of inResult.changed) masked.add(formatPath(["result", ...steps]));
    if (inError.changed.length > 0) masked.add("error");
    [result, error] = [inResult.value, inError.value];
  }
  if (redacted_by.length === 0) return outcome;
  return {
    ...outcome,
    result: result === given ? outcome.result : result,
    error,
    redacted_by,
    masked: [...masked],
  };
}
