import {
  type ClassifierAnswer,
  EACH,
  formatPath,
  type PathStep,
  type ToolCall,
} from "@rulebench/policy-core";
import type { CallRecord } from "./schemas.js";
import { isJsonWithSecret, looksSecret } from "./secret-keys.js";

const MASK = "[masked]";

/** Shorter values occur in ordinary text by chance. */
const SHORTEST_ECHO = 4;
const MOST_ECHOES = 1000;
/** Each path repeats the keys above it, so their list could be far larger than the call itself. */
const MOST_PATH_CHARACTERS = 100_000;

export type MaskedPaths = readonly (readonly PathStep[])[];

interface Masking {
  /** Concrete paths of what was masked. */
  readonly paths: PathStep[][];
  /** How many more characters of paths may be kept. */
  room: number;
  /** The values that were taken out. */
  readonly removed: unknown[];
  /** Masked text, to take out wherever it is repeated. */
  readonly echoes: readonly string[];
}

export interface MaskedCall extends Pick<CallRecord, "masked" | "masked_attributes"> {
  readonly call: ToolCall;
  /** What was taken out, for `maskAnswer`. Never store it. */
  readonly removed: readonly unknown[];
}

/** A copy of the call without its secrets: the listed paths, and values whose keys look secret. */
export function maskCall(call: ToolCall, listed: MaskedPaths): MaskedCall {
  const removed: unknown[] = [];
  const inParams = startMasking(removed);
  const inAttributes = startMasking(removed);
  const params = mask(call.params, [], listed, inParams) as ToolCall["params"];
  const attributes = mask(call.user.attributes, [], [], inAttributes) as ToolCall["user"]["attributes"];
  return {
    call: removed.length === 0 ? call : { ...call, params, user: { ...call.user, attributes } },
    masked: inParams.paths.map(formatPath),
    masked_attributes: [...new Set(inAttributes.paths.map(([name]) => String(name)))],
    removed,
  };
}

/** An answer may repeat what it was asked, so values taken from the call are taken from it too. */
export function maskAnswer<Answer>(answer: Answer, listed: MaskedPaths, removed: readonly unknown[]): Answer {
  const echoes = [...new Set(removed.flatMap(textsIn))].filter(({ length }) => length >= SHORTEST_ECHO);
  // Too many to look for one by one, so none of the answer's text is trusted.
  const masking = startMasking([], echoes.length > MOST_ECHOES ? [""] : echoes);
  return mask(answer, [], listed, masking) as Answer;
}

export function maskClassifiers(
  answers: readonly ClassifierAnswer[],
  { removed }: MaskedCall,
): CallRecord["classifiers"] {
  return answers.map(({ classifier, answer, error }) => {
    const shown = maskAnswer(answer, [], removed);
    return {
      classifier,
      answer: shown,
      error: maskAnswer(error, [], removed),
      masked: shown === answer ? undefined : true,
    };
  });
}

function startMasking(removed: unknown[], echoes: readonly string[] = []): Masking {
  return { paths: [], room: MOST_PATH_CHARACTERS, removed, echoes };
}

/** Gives the very same value when nothing in it is masked. `listed` holds what is left of each path. */
function mask(value: unknown, path: PathStep[], listed: MaskedPaths, masking: Masking): unknown {
  if (value === null || value === undefined) return value;
  // A path that meets another shape than it expects, such as a list sent as text, masks all that is there.
  if (path.length > 0 && listed.some(([step]) => !canStepInto(value, step)))
    return take(value, path, masking);
  if (typeof value !== "object") {
    const text = String(value);
    const isSecret = isJsonWithSecret(text) || masking.echoes.some((echo) => text.includes(echo));
    return isSecret ? take(value, path, masking) : value;
  }

  const parent = value as Record<string, unknown>;
  const earlierPaths = masking.paths.length;
  let copy: Record<string, unknown> | undefined;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const child = parent[key];
    const rest = listed
      .filter(([step]) => step === key || (step === EACH && typeof key === "number"))
      .map((steps) => steps.slice(1));
    path.push(key);
    const shown =
      typeof key === "string" && isSecretEntry(parent, key)
        ? take(child, path, masking)
        : mask(child, path, rest, masking);
    path.pop();
    if (shown === child) continue;
    // With no room left to say which parts are secret, the whole parameter is.
    if (masking.room < 0 && path.length > 0) {
      masking.paths.length = earlierPaths;
      return take(value, path, masking);
    }
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
    copy[key] = shown;
  }
  return copy ?? value;
}

function canStepInto(value: unknown, step: PathStep | undefined): boolean {
  if (step === undefined || typeof value !== "object") return false;
  return Array.isArray(value) === (typeof step !== "string");
}

/** Headers and variables often come as `{ name, value }`. */
function isSecretEntry(parent: Record<string, unknown>, key: string): boolean {
  const label = key === "value" ? (parent.name ?? parent.key) : key;
  return typeof label === "string" && looksSecret(label, parent[key]);
}

function take(value: unknown, path: readonly PathStep[], masking: Masking): string {
  masking.paths.push([...path]);
  for (const step of path) masking.room -= String(step).length + 1;
  masking.removed.push(value);
  return MASK;
}

function textsIn(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(textsIn);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}
