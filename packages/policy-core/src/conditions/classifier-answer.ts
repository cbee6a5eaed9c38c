import { isObject } from "../format/json-values.js";
import type { ClassifierAnswer } from "../schemas/decision.js";
import type { Classifier } from "../schemas/policy.js";
import type { Unknown } from "./result.js";

const failed = (why: string): Unknown => ({
  cause: "classifier_failed",
  detail: `is not known, since ${why}`,
});

/** A tool's answer or a judged rule's verdict, or why there is none. */
export function valueToTest(
  classifier: Classifier,
  given: ClassifierAnswer | undefined,
): { value: unknown } | Unknown {
  if (given === undefined)
    return { cause: "no_answer", detail: "is not known, since the classifier was not run" };
  const { answer, error } = given;
  if (error !== undefined) return failed(`the classifier failed (${error})`);
  if (answer === undefined) return failed("the classifier gave no answer");
  if (!("rule" in classifier)) return { value: answer };

  const verdict = isObject(answer) ? answer.verdict : answer;
  if (verdict === "ALLOW" || verdict === "DENY") return { value: verdict };
  if (verdict === "NEEDS_CONFIRMATION")
    return { cause: "needs_confirmation", detail: "is that a person must confirm" };
  return failed("the answer holds no verdict");
}
