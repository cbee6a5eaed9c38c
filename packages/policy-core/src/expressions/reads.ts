import type { ToolRule } from "../schemas/policy.js";
import { calledBy, childrenOf, type Node, parseExpression, VARIABLES } from "./parse.js";

const LOOPS = ["all", "exists", "exists_one", "map", "filter"];

/** A place in one of the variables that an expression reads, such as `memory.orders[params.id].total`. */
export interface Read {
  readonly node: Node;
  /** The variable, and the keys after it as far as they are written out: `memory`, `orders`. */
  readonly steps: readonly [(typeof VARIABLES)[number], ...(string | number)[]];
  /** The function that is given it, or is called on it. */
  readonly usedBy: string | undefined;
}

/** The names that a loop or `cel.bind` sets for one of its children. */
function boundFor(node: Node, child: number): string[] {
  const name = calledBy(node) ?? "";
  const firstInScope = name === "bind" ? 3 : LOOPS.includes(name) ? 2 : Number.POSITIVE_INFINITY;
  const isInScope = node.op === "rcall" && firstInScope <= 3 && (child === 1 || child >= firstInScope);
  return isInScope ? [childrenOf(node)[1]?.args as string] : [];
}

/** Whether it has one value for the whole evaluation, as `params.id` has and a loop's variable has not. */
const isSteady = (node: Node, bound: readonly string[]): boolean =>
  node.op === "id"
    ? !bound.includes(node.args as string)
    : childrenOf(node).every((child) => isSteady(child, bound));

function stepsTo(
  node: Node,
  bound: readonly string[],
): { steps: Read["steps"]; isOpen: boolean } | undefined {
  if (node.op === "id") {
    const name = VARIABLES.find((each) => each === node.args && !bound.includes(each));
    return name && { steps: [name], isOpen: true };
  }
  if (node.op !== "." && node.op !== "[]") return undefined;
  const [holder, key] = node.args as [Node, Node | string];
  const before = stepsTo(holder, bound);
  if (!before || (typeof key !== "string" && !isSteady(key, bound))) return undefined;
  const step = typeof key === "string" ? key : key.op === "value" ? key.args : undefined;
  if (!before.isOpen || step === undefined) return { steps: before.steps, isOpen: false };
  return { steps: [...before.steps, typeof step === "string" ? step : Number(step)], isOpen: true };
}

export function readsIn(node: Node, bound: readonly string[] = [], usedBy?: string): Read[] {
  const path = stepsTo(node, bound);
  if (!path)
    return childrenOf(node).flatMap((child, index) =>
      readsIn(child, [...bound, ...boundFor(node, index)], calledBy(node)),
    );
  const reads: Read[] = [{ node, steps: path.steps, usedBy }];
  for (let link: Node | undefined = node; link; link = childrenOf(link)[0])
    if (link.op === "[]") reads.push(...readsIn(childrenOf(link)[1] as Node, bound));
  return reads;
}

/** A path that an expression reads: its variable, and the keys after it as far as they are written out. */
export type ExpressionPath = Read["steps"];

/**
 * What an expression reads. One that cannot be parsed reads nothing.
 *
 * @example pathsReadBy("params.amount > user.attributes.limit") // [["params", "amount"], ["user", "attributes", "limit"]]
 */
export function pathsReadBy(text: string): ExpressionPath[] {
  try {
    return readsIn(parseExpression(text).ast).map(({ steps }) => steps);
  } catch {
    return [];
  }
}

/** The memories among those paths, each once. */
export const memoriesIn = (paths: readonly ExpressionPath[]): string[] => [
  ...new Set(paths.flatMap(([variable, name]) => (variable === "memory" ? String(name) : []))),
];

/** Whether an expression of the rule reads a variable, such as `now`. */
export const readsVariable = ({ conditions = [] }: ToolRule, variable: ExpressionPath[0]): boolean =>
  conditions.some(({ expr }) => expr !== undefined && pathsReadBy(expr).some(([name]) => name === variable));
