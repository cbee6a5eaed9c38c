/// <reference path="./raw-text.d.ts" />
import codeChange from "./evaluate_code_change.txt?raw";
import facts from "./evaluate_facts.txt?raw";
import generateTestCases from "./generate_test_cases.txt?raw";
import suggestInput from "./suggest_input.txt?raw";
import verdicts from "./verdicts.txt?raw";

const withVerdicts = (prompt: string): string => prompt.replace("{{verdicts}}", () => verdicts.trim()).trim();

/** All four share one account of the verdicts, so that a written sample and its judge agree on them. */
export const PROMPTS = {
  code: withVerdicts(codeChange),
  facts: withVerdicts(facts),
  suggestInput: withVerdicts(suggestInput),
  generateTestCases: withVerdicts(generateTestCases),
};
