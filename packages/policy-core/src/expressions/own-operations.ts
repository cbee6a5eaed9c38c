// Charges each operator and function for the size of its values, and does those itself that the library gets wrong.
import { instructionsOf, patternFault, searchFor } from "../conditions/patterns.js";
import { Failure } from "./failure.js";
import { calledBy, type Node } from "./parse.js";
import { areEqual, isMap, valueIn, weightOf } from "./values.js";

type Spend = (cost: number) => void;

/** Gives the result, or undefined to leave that to the library. */
type Operation = (values: unknown[]) => unknown;

const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i;
const TIME_ZONE_COST = 1000;
const LONGEST_DURATION = 100;

/** With RE2, where the library would backtrack. */
function matcher(spend: Spend): Operation {
  let last: { pattern: string; instructions: number; search(text: string): boolean } | undefined;
  return ([text, pattern]) => {
    if (typeof text !== "string" || typeof pattern !== "string") return undefined;
    if (pattern !== last?.pattern) {
      if (patternFault(pattern)) throw new Failure("the pattern is not valid RE2, or is too large");
      last = { pattern, instructions: instructionsOf(pattern), search: searchFor(pattern, false) };
    }
    // The cost is the same whether or not it was compiled just now, so that the result is too.
    spend(last.instructions * (1 + text.length / 64));
    return last.search(text);
  };
}

function functionOf(name: string, spend: Spend): Operation {
  const weigh = (values: unknown[]): void =>
    spend(values.reduce<number>((sum, each) => sum + weightOf(each), 0));
  const ascii =
    (letters: RegExp, change: (text: string) => string): Operation =>
    ([text]) => {
      weigh([text]);
      return typeof text === "string" ? text.replace(letters, change) : undefined;
    };
  switch (name) {
    case "matches":
      return matcher(spend);
    case "lowerAscii":
      return ascii(/[A-Z]+/g, (text) => text.toLowerCase());
    case "upperAscii":
      return ascii(/[a-z]+/g, (text) => text.toUpperCase());
    case "size":
      return ([value]) => (Array.isArray(value) ? undefined : weigh([value]));
    case "range":
      return ([, count]) => spend(Math.max(0, Number(count)) || 0);
    case "split":
      return ([text]) => spend(weightOf(text) * 4);
    case "lastIndexOf":
      return ([text, part]) => spend(weightOf(text) * (1 + weightOf(part)));
    case "join":
    case "mentions":
      return ([list, text]) => {
        if (!Array.isArray(list)) return;
        spend(list.length * (1 + weightOf(text)));
        weigh(list);
      };
    case "timestamp":
      return ([text]) => {
        // The library would read a time without a zone in that of the machine.
        if (typeof text === "string" && !TIMESTAMP.test(text))
          throw new Failure("a timestamp is written as 2026-01-05T09:00:00Z, with its zone");
      };
    case "duration":
      return ([text]) => {
        if (typeof text === "string" && text.length > LONGEST_DURATION) throw new Failure("invalid duration");
      };
    default:
      return /^get[A-Z]/.test(name) ? (values) => spend((values.length - 1) * TIME_ZONE_COST) : weigh;
  }
}

function operatorOf(op: string, spend: Spend): Operation | undefined {
  const isCollection = (value: unknown): boolean => Array.isArray(value) || isMap(value);
  switch (op) {
    case "==":
    case "!=":
      return ([a, b]) =>
        typeof a === "string" || isCollection(a) || isCollection(b)
          ? areEqual(a, b, spend) === (op === "==")
          : spend(weightOf(a));
    case "in":
      return ([value, holder]) => {
        if (Array.isArray(holder)) return holder.some((item) => areEqual(value, item, spend));
        return isMap(holder) ? valueIn(holder, value) !== undefined : undefined;
      };
    case "+":
    case "<":
    case "<=":
    case ">":
    case ">=":
      return ([a, b]) => {
        spend(weightOf(a) + weightOf(b));
        return op === "+" && Array.isArray(a) && Array.isArray(b) ? a.concat(b) : undefined;
      };
    default:
      return undefined;
  }
}

/** For a node whose types have been checked. */
export function takeOverOperation(node: Node, spend: Spend): void {
  const { handle } = node;
  const name = calledBy(node);
  const own = name === undefined ? operatorOf(node.op, spend) : functionOf(name, spend);
  if (!handle || !own) return;
  // A function gets its values as one list, and an operator as its first two arguments.
  node.handle = (...given) => own(name === undefined ? given : (given[0] as unknown[])) ?? handle(...given);
}
