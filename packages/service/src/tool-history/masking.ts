import { formatPath, type PathStep, type ToolCall } from "@rulebench/policy-core";
import { type Masked, maskTogether, type TextFinder } from "@rulebench/policy-core/secrets";
import type { CallRecord, RecordedCall } from "./schemas.js";

export type MaskedPaths = readonly (readonly PathStep[])[];
export type StoredOutcome = NonNullable<RecordedCall["outcome"]>;

/** The fields of a call that hold free values. The others name people, tools and rules, and stay. */
const partsOfCall = ({ params, user, cwd, origin }: ToolCall, paths: MaskedPaths) =>
  [
    { value: params, paths },
    { value: user.attributes },
    { value: cwd },
    { value: origin?.rewritten, paths },
    { value: origin && { links: origin.links, project: origin.project, home: origin.home } },
  ] as const;

function withParts<Call extends ToolCall>(call: Call, parts: readonly Masked[]): Call {
  const [params, attributes, cwd, rewritten, folders] = parts.map(({ value }) => value);
  const origin = call.origin && { ...call.origin, rewritten, ...(folders as object) };
  return { ...call, params, user: { ...call.user, attributes }, cwd, origin };
}

const isChanged = ({ changed }: Masked): boolean => changed.length > 0;
const union = (earlier: readonly string[], later: readonly string[]): string[] => [
  ...new Set([...earlier, ...later]),
];

/** A call without its secrets, to show to a model or a person. `listed` is the workspace's `maskedPathsOf`. */
export function maskCall(call: ToolCall, listed: MaskedPaths): { call: ToolCall } {
  const { parts } = maskTogether(partsOfCall(call, listed));
  return { call: parts.some(isChanged) ? withParts(call, parts) : call };
}

const partsOfOutcome = (outcome: StoredOutcome | null, paths: MaskedPaths) =>
  [{ value: outcome?.result, paths }, { value: outcome?.error }] as const;

function outcomeWith(
  outcome: StoredOutcome,
  result: Masked,
  error: Masked<string | undefined>,
): StoredOutcome {
  if (!isChanged(result) && !isChanged(error)) return outcome;
  const paths = result.changed.map((steps) => formatPath(["result", ...steps]));
  const masked = union(outcome.masked ?? [], isChanged(error) ? [...paths, "error"] : paths);
  return { ...outcome, result: result.value, error: error.value, masked };
}

/** An outcome alone. `finders` know what was masked in its call. */
export function maskOutcome(
  outcome: StoredOutcome,
  listed: MaskedPaths,
  finders: readonly TextFinder[],
): { outcome: StoredOutcome; removed: ReadonlySet<string> } {
  const { parts, removed } = maskTogether(partsOfOutcome(outcome, listed), { finders });
  return { outcome: outcomeWith(outcome, ...parts), removed };
}

export interface RecordAndOutcome {
  readonly record: CallRecord;
  readonly outcome: StoredOutcome | null;
}

/**
 * Masks a whole record: what is found anywhere in it goes everywhere. A record may be masked again, and one
 * with nothing to mask is given back itself. Never store `removed`.
 */
export function maskRecord(
  { record, outcome }: RecordAndOutcome,
  listed: MaskedPaths,
  finders: readonly TextFinder[] = [],
): RecordAndOutcome & { removed: ReadonlySet<string> } {
  const { reason, unknown, classifiers } = record;
  const { parts, removed } = maskTogether(
    [
      ...partsOfOutcome(outcome, listed),
      { value: reason },
      { value: unknown?.map(({ why }) => ({ why })) },
      { value: classifiers.map(({ answer, error }) => ({ answer, error })) },
      ...partsOfCall(record, listed),
    ],
    { finders },
  );
  const [result, error, shownReason, whys, answers, ...ofCall] = parts;
  const shownOutcome = outcome && outcomeWith(outcome, result, error);
  if (!parts.slice(2).some(isChanged)) return { record, outcome: shownOutcome, removed };

  const [params, attributes] = ofCall;
  const shown: CallRecord = {
    ...withParts(record, ofCall),
    reason: shownReason.value,
    unknown: unknown?.map((each, index) => ({ ...each, ...whys.value?.[index] })),
    classifiers: classifiers.map((each, index) => {
      const said = answers.value[index];
      return { ...each, ...said, masked: said?.answer === each.answer ? each.masked : true };
    }),
    masked: union(record.masked, params.changed.map(formatPath)),
    masked_attributes: union(
      record.masked_attributes,
      attributes.changed.map(([name]) => String(name)),
    ),
  };
  return { record: shown, outcome: shownOutcome, removed };
}
