import { patternFault } from "../conditions/patterns.js";
import { messageOf } from "../format/json-values.js";
import { nearestName } from "../format/nearest-name.js";
import { calledBy, childrenOf, type Node, nodesOf, parseExpression, VARIABLES } from "./parse.js";
import { readsIn } from "./reads.js";

/** `start` and `end` count characters of the expression, from 0. */
export interface ExpressionFault {
  readonly message: string;
  readonly start: number;
  readonly end: number;
}

interface LibraryError {
  readonly code?: string;
  readonly summary?: string;
  readonly range?: { start: number; end: number };
}

const faultAt = ({ start, end }: Pick<Node, "start" | "end">, message: string): ExpressionFault => ({
  message,
  start,
  end,
});

function hintFor(text: string, { code, range = { start: 0, end: 0 } }: LibraryError): string {
  const rest = text.slice(range.start);
  if (code === "unknown_variable") {
    const name = text.slice(range.start, range.end);
    if (/^(true|false|null)$/i.test(name)) return ` Write ${name.toLowerCase()}.`;
    return ` Did you mean ${nearestName(name, VARIABLES) ?? `params.${name}`}?`;
  }
  if (code === "no_such_key") return " A user has id, role, groups and attributes.";
  if (/^[“”‘’]/.test(rest)) return " Use straight quotes.";
  if (code === "unexpected_character" && /^[\p{Z}\p{Cf}]/u.test(rest))
    return " It is a pasted character that cannot be seen. Type a plain space in its place.";
  if (/^(and|or|not)\b/i.test(rest)) return " Write &&, || and ! for and, or and not.";
  return /^=/.test(rest) ? " To compare, write ==." : "";
}

function fromLibrary(text: string, error: unknown): ExpressionFault {
  if (error instanceof RangeError) return faultAt({ start: 0, end: text.length }, "It is nested too deeply.");
  const { summary = messageOf(error), range = { start: 0, end: text.length } } = error as LibraryError;
  const sentence = summary.replace(/^found /, "").replace(/^./, (first) => first.toUpperCase());
  return faultAt(range, `${sentence}.${hintFor(text, error as LibraryError)}`);
}

/** What is written out for a function can be tried now, where it would else fail in every call. */
function faultOfLiteral(node: Node, text: string): ExpressionFault | undefined {
  const name = calledBy(node) ?? "";
  const last = childrenOf(node).at(-1);
  if (last?.op !== "value" || typeof last.args !== "string") return undefined;
  if (name === "matches") {
    const fault = patternFault(last.args);
    return fault === undefined ? undefined : faultAt(last, `This ${fault}.`);
  }
  const argument = text.slice(last.start, last.end);
  const trial = /^get[A-Z]/.test(name)
    ? { run: `timestamp(0).getHours(${argument})`, wanted: 'a time zone, such as "Europe/Paris"' }
    : name === "duration"
      ? { run: `duration(${argument})`, wanted: 'a duration, such as "90s", "15m" or "48h"' }
      : undefined;
  try {
    if (trial) parseExpression(last.args.length > 100 ? "" : trial.run)({});
  } catch {
    return faultAt(last, `This is not ${trial?.wanted}.`);
  }
  return undefined;
}

function firstFault(text: string): ExpressionFault | undefined {
  const parsed = parseExpression(text);
  const { type, error } = parsed.check();
  if (error) throw error;
  if (type !== "bool" && type !== "dyn")
    return faultAt(parsed.ast, `A condition must be true or false, and this is of type ${type}.`);
  for (const { node, steps, usedBy } of readsIn(parsed.ast)) {
    if (steps[0] !== "memory") continue;
    if (typeof steps[1] !== "string") return faultAt(node, "Name the memory, as in memory.orders.");
    if (usedBy === "has" && (childrenOf(node)[0] as Node).op === "id")
      return faultAt(node, `A memory is always there. Write memory.${steps[1]} != null.`);
  }
  return nodesOf(parsed.ast).flatMap((node) => faultOfLiteral(node, text) ?? [])[0];
}

/**
 * What is wrong with an expression's syntax, types or names, and where. Only a whole policy can tell whether its memories exist.
 *
 * @example expressionFault("parms.amount > 5") // { message: "Unknown variable: parms. Did you mean params?", start: 0, end: 5 }
 */
export function expressionFault(text: string): ExpressionFault | undefined {
  try {
    return firstFault(text);
  } catch (error) {
    return fromLibrary(text, error);
  }
}
