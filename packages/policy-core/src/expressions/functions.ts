// What an expression has beside standard CEL, and the standard functions that the library lacks.
import { LIMITS } from "../format/limits.js";
import { asMentioned, occursWhole } from "../memory/mentions.js";
import { Failure } from "./failure.js";

const LINK = /(?:https?:\/\/|www\.)[^\s<>"]*[^\s<>".,;:!?'`*)\]}’”»…。，]/giu;

const isNumber = (value: unknown): value is number | bigint => ["number", "bigint"].includes(typeof value);

function sum(items: unknown[]): number | bigint {
  if (!items.every(isNumber)) throw new Failure("only numbers can be summed", "wrong_type");
  if (items.every((item) => typeof item === "bigint")) return items.reduce((total, item) => total + item, 0n);
  const total = items.reduce<number>((sofar, item) => sofar + Number(item), 0);
  // The last digits of a double are noise, which would put 0.1 and 0.2 over 0.3.
  return Number.isInteger(total) ? total : Number(total.toPrecision(15));
}

function range(count: number | bigint): bigint[] {
  const length = Number(count);
  if (!Number.isInteger(length) || length < 0 || length > LIMITS.expressionCost)
    throw new Failure(`a range takes a whole number from 0 to ${LIMITS.expressionCost}`);
  return Array.from({ length }, (_, index) => BigInt(index));
}

function mentions(texts: unknown[], value: unknown): boolean {
  if (typeof value !== "string" && !isNumber(value))
    throw new Failure("only a string or a number can be mentioned", "wrong_type");
  const wanted = asMentioned(String(value)).toLowerCase();
  if (wanted.trim() === "") throw new Failure("the value looked for is empty");
  return texts.some((text) => typeof text === "string" && occursWhole(wanted, text.toLowerCase()));
}

function notText(): never {
  throw new Failure("only a string can match a pattern", "wrong_type");
}

export class Lists {}

export const FUNCTIONS: Record<string, (...values: never[]) => unknown> = {
  "list.sum(): dyn": sum,
  "Lists.range(int): list<int>": (_: Lists, count: bigint) => range(count),
  "Lists.range(double): list<int>": (_: Lists, count: number) => range(count),
  "list.mentions(dyn): bool": mentions,
  "links(string): list<string>": (text: string) => text.match(LINK) ?? [],
  // Strings never get this far: see own-operations.ts.
  "matches(string, string): bool": notText,
  "string(google.protobuf.Timestamp): string": (time: Date) => time.toISOString().replace(".000Z", "Z"),
  "string(google.protobuf.Duration): string": String,
  "int(google.protobuf.Timestamp): int": (time: Date) => BigInt(Math.floor(time.getTime() / 1000)),
};

export const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%"(a, b) {
    if (b === 0) throw new Failure("modulo by zero");
    return a % b;
  },
};
