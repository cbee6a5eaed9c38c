import { parseJson } from "../model/read-answer.js";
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
  const facts = typeof narrative === "string" ? rest : all;
  return {
    ...(typeof narrative === "string" && narrative.trim() !== "" && { narrative }),
    ...(Object.keys(facts).length > 0 && { facts: JSON.stringify(facts) }),
  };
}
