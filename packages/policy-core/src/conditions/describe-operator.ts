import { takesUserId } from "./operands.js";
import type { OperatorForm, ScalarType } from "./operators/operator.js";
import { type Operator, operatorOf } from "./operators/table.js";

export interface OperatorDescription extends OperatorForm {
  /** The types that `value` may have, the usual one first. None if the operator takes no value. */
  readonly types: readonly ScalarType[];
  readonly takesList: boolean;
  readonly takesUserId: boolean;
  readonly takesRequired: boolean;
  readonly canIgnoreCase: boolean;
  /** What it counts within one value, such as "command". Such an operator always needs `match`. */
  readonly counts: string | undefined;
}

/**
 * What a form needs to offer an operator.
 *
 * @example describeOperator("gt") // { label: "is over", types: ["number"], takesList: false, … }
 */
export function describeOperator(op: Operator): OperatorDescription {
  const { form, operand, test, canIgnoreCase = false } = operatorOf({ op });
  return {
    ...form,
    types: operand?.types ?? [],
    takesList: operand?.listOf !== undefined,
    takesUserId: takesUserId(op),
    takesRequired: test.kind !== "presence",
    canIgnoreCase,
    counts: test.kind === "parts" ? test.part : undefined,
  };
}
