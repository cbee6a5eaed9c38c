// The one place that sets the library up. It is bundled at an exact version, since `Node` reaches into its trees.
import type { Environment } from "@marcbachmann/cel-js";
import { Failure } from "./failure.js";
import { ARITHMETIC, FUNCTIONS, Lists } from "./functions.js";
import { loadCel } from "./library.cjs";
import { isMap, valueIn } from "./values.js";

export type Evaluate = (evaluator: Evaluator, node: unknown, scope: unknown) => unknown;

interface Evaluator {
  run(node: Node, scope: unknown): unknown;
}

interface Checker {
  check(node: Node, scope: unknown): unknown;
  getType(name: string): unknown;
}

interface Macro {
  evaluate: Evaluate;
  typeCheck(checker: Checker, macro: unknown, scope: unknown): unknown;
}

export interface Node {
  readonly op: string;
  readonly args: unknown;
  readonly start: number;
  readonly end: number;
  readonly meta: { evaluate: Evaluate; macro?: Macro; alternate?: Node };
  /** Applies an operator or a function to values. Checking the types sets it. */
  handle?: (...values: unknown[]) => unknown;
}

export interface Parsed {
  (variables: Record<string, unknown>): unknown;
  readonly ast: Node;
  check(): { type?: string; error?: unknown };
}

export const VARIABLES = ["params", "user", "agent", "tool", "pack", "source", "now", "memory"] as const;

function createEnvironment(): Environment {
  const environment = new (loadCel().Environment)({ homogeneousAggregateLiterals: false })
    .registerVariable("params", "map<string, dyn>")
    .registerVariable({
      name: "user",
      schema: { id: "string", role: "string", groups: "list<string>", attributes: "map<string, dyn>" },
    })
    .registerVariable("agent", "dyn")
    .registerVariable("tool", "string")
    .registerVariable("pack", "dyn")
    .registerVariable("source", "string")
    .registerVariable("now", "google.protobuf.Timestamp")
    .registerVariable("memory", "map<string, dyn>")
    .registerType("Lists", Lists)
    .registerConstant("lists", "Lists", new Lists())
    .registerOperator("int == double", (a: bigint, b: number) => Number(a) === b);
  for (const [signature, run] of Object.entries(FUNCTIONS))
    environment.registerFunction(signature, run as (...values: unknown[]) => unknown);
  for (const [op, apply] of Object.entries(ARITHMETIC)) {
    const pairs = [`int ${op} double`, `double ${op} int`, ...(op === "%" ? ["double % double"] : [])];
    for (const pair of pairs)
      environment.registerOperator(`${pair}: double`, (a, b) => apply(Number(a), Number(b)));
  }
  return environment;
}

export function childrenOf({ op, args }: Node): Node[] {
  if (op === "value" || op === "id") return [];
  return [args].flat(3).filter((each): each is Node => typeof each === "object");
}

export function nodesOf(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) nodes.push(...childrenOf(node));
  return nodes;
}

/** The name of the function or method that a node calls. */
export const calledBy = ({ op, args }: Node): string | undefined =>
  op === "call" || op === "rcall" ? (args as [string])[0] : undefined;

/** The library's `has` takes no index, as in `has(params.items[0].price)`, and CEL's does. */
function replaceHas(node: Node): void {
  const [field] = childrenOf(node);
  if (!node.meta.macro || field?.op !== ".") return;
  const [holder, key] = field.args as [Node, string];
  node.meta.macro = {
    typeCheck(checker, _, scope) {
      checker.check(field, scope);
      return checker.getType("bool");
    },
    evaluate(evaluator, _, scope) {
      const value = evaluator.run(holder, scope);
      if (value !== null && !isMap(value)) throw new Failure("only an object has keys", "wrong_type");
      return value !== null && valueIn(value, key) !== undefined;
    },
  };
}

// biome-ignore lint/plugin: it is the same whenever it is made, and making it is the cost to put off
let environment: Environment | undefined;

/** Throws the library's error for bad syntax. The first call loads the library. */
export function parseExpression(text: string): Parsed {
  environment ??= createEnvironment();
  const parsed = environment.parse(text) as unknown as Parsed;
  for (const node of nodesOf(parsed.ast)) if (calledBy(node) === "has") replaceHas(node);
  return parsed;
}
