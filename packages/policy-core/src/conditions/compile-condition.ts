import type { JsonObject } from "../format/json-values.js";
import { stepsOf } from "../format/paths.js";
import type { Condition, Operand } from "../schemas/policy.js";
import { countCommands } from "../shell/count-commands.js";
import type { ShellReader } from "../shell/read-line.js";
import { caseFolder, compileComparison } from "./comparisons.js";
import { operandFaults } from "./operands.js";
import { type Doubt, MISSING, type Outcome, wrongType } from "./outcome.js";
import {
  NoItems,
  readValue,
  readValues,
  type Segment,
  segmentsOf,
  UnreadableList,
  WrongShape,
} from "./read-path.js";
import { Tally } from "./tally.js";

/** What a condition may read of a call besides its params. */
export interface ConditionContext {
  user?: { id: string; attributes?: JsonObject };
  cwd?: string;
}

/** Tests the call's params, or a classifier's answer. */
export type ConditionTest = (root: unknown, context: ConditionContext) => Outcome;

function outcomeOfNothing({ op, not = false, required }: Condition): Outcome {
  if (op === "exists") return not;
  return not || required ? MISSING : false;
}

/** Judges what a path found: a value, nothing, or the wrong shape. */
function compileValueTest(condition: Condition, operand: Operand | undefined): ConditionTest {
  const compare = compileComparison(
    condition.op as Exclude<Condition["op"], "command">,
    operand,
    condition.ignore_case === true,
  );
  const negated = condition.not === true;
  const nothing = outcomeOfNothing(condition);
  return (value, context) => {
    if (value === undefined || value === null) return nothing;
    if (value instanceof WrongShape) return value;
    const outcome = compare(value, context.cwd);
    return negated && typeof outcome === "boolean" ? !outcome : outcome;
  };
}

type Counter = (value: unknown, tally: Tally, context: ConditionContext) => void;

function compileCounter(condition: Condition, operand: Operand | undefined, readLine: ShellReader): Counter {
  if (condition.op !== "command") {
    const test = compileValueTest(condition, operand);
    return (value, tally, context) => tally.add(test(value, context));
  }
  const count = countCommands(operand as string[], caseFolder(condition.ignore_case === true));
  const nothing = outcomeOfNothing(condition);
  // A line that cannot be seen may hold any number of commands.
  return (value, tally) => {
    if (typeof value === "string") {
      if (!count(readLine(value), tally)) tally.addNoItems(condition.required === true);
    } else if (value instanceof WrongShape) tally.addUnreadable(value);
    else if (value !== undefined && value !== null) tally.addUnreadable(wrongType(value, "a string"));
    else if (nothing === false) tally.add(false);
    else tally.addUnreadable(MISSING);
  };
}

function compileWithOperand(
  condition: Condition,
  segments: [Segment, ...Segment[]],
  operand: Operand | undefined,
  readLine: ShellReader,
): ConditionTest {
  const { match, op, not = false, required = false } = condition;
  if (match === undefined) {
    const test = compileValueTest(condition, operand);
    const [segment] = segments;
    return (root, context) => test(readValue(root, segment), context);
  }

  const count = compileCounter(condition, operand, readLine);
  return (root, context) => {
    const tally = new Tally(match, not);
    for (const value of readValues(root, segments)) {
      if (value instanceof UnreadableList) tally.addUnreadable(value.shape);
      else if (!(value instanceof NoItems)) count(value, tally, context);
      else if (op === "exists") tally.addComparison(false);
      else tally.addNoItems(required);
    }
    return tally.outcome();
  };
}

/** Compiles a condition that the loader has accepted. Its `classifier`, if any, is the caller's to run. */
export function compileCondition(condition: Condition, readLine: ShellReader): ConditionTest {
  const segments = segmentsOf(stepsOf(condition.path));
  const { op, value, value_from: source } = condition;
  if (source === undefined) return compileWithOperand(condition, segments, value, readLine);

  const [sourceSteps] = segmentsOf(stepsOf(source));
  const doubt = (fault: string): Doubt => ({
    cause: "no_operand",
    detail: `is compared with ${source}, which ${fault}`,
  });
  return (root, context) => {
    const operand = readValue(context.user, sourceSteps.slice(1));
    if (operand === undefined || operand === null) return doubt("is not set");
    if (operandFaults(op, operand).length > 0) return doubt(`does not suit "${op}"`);
    return compileWithOperand(condition, segments, operand as Operand, readLine)(root, context);
  };
}
