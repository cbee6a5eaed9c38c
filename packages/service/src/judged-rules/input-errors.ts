import { isJudgeInputError } from "@rulebench/rule-eval";
import { invalid, ServiceError } from "../requests/index.js";

/** Turns rule-eval's refusal of an input into a 413, or a 422 that names the route's own fields. */
export async function refusingBadInput<Result>(
  fields: readonly [string, ...string[]],
  work: () => Promise<Result> | Result,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!isJudgeInputError(error)) throw error;
    if (error.code === "too_large") throw new ServiceError("too_large", error.message);
    throw invalid(fields[0], `There is nothing to judge. Give ${fields.join(" or ")}.`);
  }
}
