import { type TestResult, type Unknown, wrongType } from "../conditions/result.js";
import { LIMITS } from "../format/limits.js";
import { Failure } from "./failure.js";
import { takeOverOperation } from "./own-operations.js";
import { childrenOf, type Node, nodesOf, parseExpression } from "./parse.js";
import { type ExpressionPath, readsIn } from "./reads.js";
import { isMap, toJson, weightOf } from "./values.js";

/** An error is slow to make, and `exists`, `||` and `&&` go on after one. */
const ERROR_COST = 50;
const LONGEST_EXCERPT = 80;

const TOO_COSTLY: Unknown = { cause: "unreadable", detail: "takes more steps than an expression may" };

export interface Program {
  readonly paths: readonly ExpressionPath[];
  /** `found` gets the value of each path that is read, under the path's text. */
  run(variables: Record<string, unknown>, found?: Map<string, unknown>): TestResult;
  /** How many steps the last run took. */
  stepsTaken(): number;
}

/** The library's messages quote values, so only those that name types alone are passed on. */
function describe(error: unknown): Unknown {
  if (error instanceof Failure) return { cause: error.kind, detail: error.message };
  const { code = "it cannot be worked out", summary = "" } = error as { code?: string; summary?: string };
  if (code === "no_such_key" || code === "index_out_of_bounds")
    return { cause: "missing", detail: "there is no such value" };
  if (/overload|operand|condition_type|comprehension_range/.test(code))
    return { cause: "wrong_type", detail: summary.replace(/dyn<(\w+)>/g, "$1") };
  return { cause: "unreadable", detail: code.replaceAll("_", " ") };
}

/** Prepares an expression that the loader has accepted. Every step is counted, so each evaluation ends soon. */
export function compileProgram(text: string): Program {
  const parsed = parseExpression(text);
  parsed.check();
  const reads = readsIn(parsed.ast);
  const sourceOf = ({ start, end }: Node): string => text.slice(start, end).replace(/\s+/g, " ");
  const labels = new Map(reads.map(({ node }) => [node, sourceOf(node)]));
  const overBudget = new Error("over budget");
  const failedAt = new WeakMap<object, Node>();
  let left = 0;
  let found: Map<string, unknown> | undefined;

  function spend(cost: number): void {
    left -= cost;
    if (left < 0) throw overBudget;
  }

  const nodes = nodesOf(parsed.ast);
  const loopedOver = new Set(nodes.flatMap((node) => (node.meta.alternate && childrenOf(node)[0]) || []));
  for (const node of nodes) {
    takeOverOperation(node, spend);
    const holder = node.meta.alternate?.meta ?? node.meta.macro ?? node.meta;
    const { evaluate } = holder;
    const label = labels.get(node);
    const isLoopedOver = loopedOver.has(node);
    holder.evaluate = (evaluator, self, scope) => {
      spend(1);
      try {
        const value = evaluate(evaluator, self, scope);
        if (isLoopedOver && isMap(value)) spend(weightOf(value));
        if (found && label && !found.has(label)) found.set(label, toJson(value));
        return value;
      } catch (error) {
        if (!failedAt.has(error as object)) failedAt.set(error as object, node);
        spend(ERROR_COST);
        throw error;
      }
    };
  }

  return {
    paths: reads.map(({ steps }) => steps),
    stepsTaken: () => LIMITS.expressionCost - Math.max(left, 0),
    run(variables, into) {
      left = LIMITS.expressionCost;
      found = into;
      try {
        const value = parsed(variables);
        if (left < 0) return TOO_COSTLY;
        return typeof value === "boolean"
          ? value
          : wrongType(typeof value === "bigint" ? 0 : value, "true or false");
      } catch (error) {
        if (left < 0) return TOO_COSTLY;
        const { cause, detail } = describe(error);
        const source = sourceOf(failedAt.get(error as object) ?? parsed.ast);
        const excerpt = source.length > LONGEST_EXCERPT ? `${source.slice(0, LONGEST_EXCERPT)}…` : source;
        return { cause, detail: `fails at ${excerpt}: ${detail}` };
      }
    },
  };
}
