import { compileComparison } from "../../conditions/comparisons.js";
import { amongHosts } from "../../conditions/hosts.js";
import type { Condition } from "../../index.js";
import type { Budget } from "../search/budget.js";
import type { Pieces } from "./globs.js";
import { isWanted, operandsOf, type ValueDemand } from "./value-check.js";

// Little is proved about `matches`, `path_within`, `host_in` and `command`: only that a wider operand
// matches whatever a narrower one does. Examples for them are guesses, which the evaluator then checks.

const NOT_MATCHED = 0;
const UNKNOWN = 1;
const MATCHED = 2;

const textsOf = (condition: Condition): readonly string[] => operandsOf(condition) as string[];

const urlOn = (host: string): string => `https://${host.replace("*", "www")}/`;

/** `command` turns round each command of a line, not its result. */
const isTurnedRound = ({ not, op }: Condition): boolean => not === true && op !== "command";

/** The lowest and highest result of the comparison, before any `not`, that the demand leaves open. */
function resultRange({ check, passes }: ValueDemand): { lowest: number; highest: number } {
  const threshold = check.lenient ? UNKNOWN : MATCHED;
  const [lowest, highest] = passes ? [threshold, MATCHED] : [NOT_MATCHED, threshold - 1];
  return isTurnedRound(check.condition)
    ? { lowest: MATCHED - highest, highest: MATCHED - lowest }
    : { lowest, highest };
}

/** Whether every text that `narrow` matches is matched by `wide`. */
function covers(wide: Condition, narrow: Condition): boolean {
  const { op, ignore_case = false } = wide;
  if (op !== narrow.op || ignore_case !== (narrow.ignore_case ?? false)) return false;
  if (op === "path_within") {
    const isWithin = compileComparison(op, wide.value, ignore_case);
    return textsOf(narrow).every((folder) => isWithin(folder, undefined) === true);
  }
  if (op === "host_in") {
    const isAmongHosts = amongHosts(textsOf(wide));
    const isAmongWildcards = amongHosts(textsOf(wide).filter((host) => host.startsWith("*.")));
    return textsOf(narrow).every(
      (host) => (host.startsWith("*.") ? isAmongWildcards : isAmongHosts)(urlOn(host)) === true,
    );
  }
  const spelling = (condition: Condition): string =>
    JSON.stringify([condition.value, condition.match, op === "command" && !condition.not]);
  return spelling(wide) === spelling(narrow);
}

export function opaqueDemandsClash(demands: readonly ValueDemand[], budget: Budget): boolean {
  const ranges = demands.map((demand) => ({ condition: demand.check.condition, ...resultRange(demand) }));
  return ranges.some((narrow) => {
    if (narrow.lowest === NOT_MATCHED) return false;
    budget.spend(10 * ranges.length);
    return ranges.some((wide) => narrow.lowest > wide.highest && covers(wide.condition, narrow.condition));
  });
}

/** Texts that a pattern is likely to match, one for each alternative: groups, classes and repeats at their simplest. */
function patternSamples(pattern: string): string[] {
  const escapes: Record<string, string> = {
    d: "1",
    w: "a",
    s: " ",
    S: "a",
    D: "a",
    W: " ",
    b: "",
    A: "",
    z: "",
  };
  const tokens = /(\\.|\[(?:\\.|[^\]])+\]|[^\\])([*?+]|\{(\d{1,2})(?:,\d*)?\})?\??/gs;
  const simplest = (_: string, token: string, repeat?: string, times?: string): string => {
    let text = token === "^" || token === "$" ? "" : token;
    if (token.startsWith("[")) text = token[1] === "^" ? "x" : token.slice(1, token[1] === "\\" ? 3 : 2);
    if (text.startsWith("\\")) text = escapes[text.charAt(1)] ?? text.charAt(1);
    return text.repeat(repeat === "*" || repeat === "?" ? 0 : Number(times ?? 1));
  };
  return pattern
    .replace(/\(\?[a-zA-Z]+\)/g, "")
    .replace(/(?<!\\)\((?:\?:)?([^()|]*)[^()]*\)([*?]?)\+?/g, (_, first: string, optional: string) =>
      optional ? "" : first,
    )
    .split("|")
    .map((alternative) => alternative.replace(tokens, simplest));
}

function likelyMatches(condition: Condition): Pieces[] {
  return textsOf(condition).flatMap((text): Pieces[] => {
    if (condition.op === "path_within") return [[`${text.replace(/\/$/, "")}/`, ""]];
    if (condition.op === "host_in") return [[urlOn(text), ""]];
    if (condition.op === "command") return [[text], [`${text} `, ""]];
    return patternSamples(text).flatMap((sample) => [[sample], ["", sample, ""]]);
  });
}

/** A well-formed value that few rules name, and then one that cannot be read. */
const OUTSIDERS: Partial<Record<Condition["op"], Pieces[]>> = {
  path_within: [
    ["/elsewhere/", ""],
    ["~/", ""],
  ],
  host_in: [["https://elsewhere.example/", ""]],
  command: [["example"], ["$COMMAND"]],
};

/** Sets of extra patterns that steer a guess towards meeting the demands. */
export function* hintsFor(demands: readonly ValueDemand[]): Generator<Pieces[]> {
  const wanted = demands.filter(isWanted);
  const hints = wanted.map(({ check }) => likelyMatches(check.condition));
  yield* hints.flat().map((pieces) => [pieces]);
  if (hints.length > 1) yield hints.flatMap((each) => each.slice(-1));
  for (const op of new Set(demands.map(({ check }) => check.condition.op))) {
    yield* (OUTSIDERS[op] ?? []).map((pieces) => [pieces]);
  }
  yield [];
}
