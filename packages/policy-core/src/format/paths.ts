import { quote } from "./json-values.js";
import { LIMITS } from "./limits.js";

/** The step `[*]`: every item of a list. */
export const EACH: unique symbol = Symbol.for("rulebench.each");

/** A key, an index, or `EACH`. */
export type PathStep = string | number | typeof EACH;

export type ParsedPath = { ok: true; steps: PathStep[] } | { ok: false; message: string };

const KEY = /[^\s.[\]*"'](?:[^.[\]*"]*[^\s.[\]*"])?/.source;
const BARE_KEY = new RegExp(`^${KEY}$`);
const BRACKETS = /\[(?:(\*)|(\d{1,9})|("(?:[^"\\]|\\.)*")|'([^'\\]*)')\]/.source;
const STEP = `${BRACKETS}|(?:^|(?!^)\\.)(${KEY})`;

function stepOf([, each, index, doubleQuoted, singleQuoted, key]: RegExpExecArray): PathStep | undefined {
  if (each) return EACH;
  if (index) return Number(index);
  try {
    return doubleQuoted ? JSON.parse(doubleQuoted) : (singleQuoted ?? key);
  } catch {
    return undefined;
  }
}

/**
 * Reads `a.b`, `a[0]`, `a[*].b` and `a["x.y"]`.
 *
 * @example parsePath("items[*].sku") // { ok: true, steps: ["items", EACH, "sku"] }
 */
export function parsePath(text: string): ParsedPath {
  const refuse = (cause: string): ParsedPath => ({
    ok: false,
    message: `${quote(text)} is not a path: ${cause}.`,
  });
  if (text === "") return refuse("it is empty");
  if (/^\$(?:$|[.[])/.test(text)) return refuse('leave out the leading "$"');
  if (BARE_KEY.test(text)) return { ok: true, steps: [text] };

  const steps: PathStep[] = [];
  const pattern = new RegExp(STEP, "y");
  while (pattern.lastIndex < text.length) {
    const position = pattern.lastIndex;
    const match = pattern.exec(text);
    const step = match ? stepOf(match) : undefined;
    if (step === undefined) {
      return refuse(`it cannot be read from character ${position + 1}. Write a.b, a[0], a[*].b or a["x.y"]`);
    }
    if (steps.push(step) > LIMITS.pathSteps) return refuse(`it has more than ${LIMITS.pathSteps} steps`);
  }
  return { ok: true, steps };
}

/** The steps of a path that the loader has accepted. */
export function stepsOf(text: string | undefined): PathStep[] {
  if (text === undefined) return [];
  const parsed = parsePath(text);
  if (!parsed.ok) throw new Error(parsed.message);
  return parsed.steps;
}

export function appendStep(path: string, step: PathStep): string {
  if (typeof step !== "string") return `${path}[${step === EACH ? "*" : step}]`;
  if (step === "$" || !BARE_KEY.test(step)) return `${path}[${JSON.stringify(step)}]`;
  return path === "" ? step : `${path}.${step}`;
}

/** The reverse of `parsePath`. */
export const formatPath = (steps: readonly PathStep[]): string => steps.reduce(appendStep, "");
