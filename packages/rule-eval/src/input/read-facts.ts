import { parseJson } from "../model/find-answers.js";
import { checkLimit, INPUT_LIMITS, type JudgeInput, JudgeInputError } from "./input.js";

function toFacts(given: JudgeInput["facts"] = {}): Record<string, unknown> {
  if (typeof given !== "string") return given;
  const parsed = parseJson(given.trim());
  const isObject = typeof parsed === "object" && parsed !== null && !Array.isArray(parsed);
  return isObject ? (parsed as Record<string, unknown>) : { narrative: given };
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((each) => nestsDeeperThan(levels - 1, each));
}

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
const STRING_OR_NUMBER = new RegExp(`${STRING.source}|-?\\d[\\d.eE+-]*`, "g");

/**
 * Compacts a JSON object's text. Parsing would turn 1.10 into 1.1 and round a long id, so each number goes through
 * as a string: a first letter tells the two kinds apart, and is taken off again.
 */
function compactAsTyped(text: string, { withNarrative }: { withNarrative: boolean }): string {
  const marked = JSON.parse(
    text
      .trim()
      .replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`)),
  );
  if (!withNarrative) delete marked.snarrative;
  return JSON.stringify(marked).replace(STRING, (token) =>
    token[1] === "s" ? `"${token.slice(2)}` : token.slice(2, -1),
  );
}

/** The blocks of data that the model sees for a situation: none if nothing was said. */
export function readFacts(given: JudgeInput["facts"]): Record<string, string> {
  const all = toFacts(given);
  if (nestsDeeperThan(INPUT_LIMITS.facts_depth, all)) {
    throw new JudgeInputError(
      "too_large",
      `The facts are nested more than ${INPUT_LIMITS.facts_depth} deep.`,
    );
  }
  checkLimit("The facts have", JSON.stringify(all).length, "characters", INPUT_LIMITS.facts_characters);
  const { narrative = "", ...rest } = all;
  const withNarrative = typeof narrative !== "string";
  const told: Record<string, string> = !withNarrative && narrative.trim() !== "" ? { narrative } : {};
  const facts = withNarrative ? all : rest;
  if (Object.keys(facts).length === 0) return told;
  const text = typeof given === "string" ? compactAsTyped(given, { withNarrative }) : JSON.stringify(facts);
  checkLimit("The facts have", text.length, "characters", INPUT_LIMITS.facts_characters);
  return { ...told, facts: text };
}
