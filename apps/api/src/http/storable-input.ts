import { invalid } from "@rulebench/service";
import type { FastifyRequest } from "fastify";
import { fieldPath } from "./field-paths.js";

const MAX_NESTING = 100;

// With the `u` flag a surrogate matches only when it has no partner.
const UNSTORABLE = /[\0\p{Surrogate}]/u;

interface Flaw {
  readonly steps: (string | number)[];
  readonly message: string;
}

/** Refuses what would overflow a stack or be rejected or altered by the database, before any route sees it. */
export function refuseUnstorableInput(request: FastifyRequest): void {
  const { anyText } = request.routeOptions.config;
  const flaw =
    findFlaw(request.body, 0, true, anyText) ??
    findFlaw(request.query, 0, true) ??
    findFlaw(request.params, 0, true);
  if (flaw) throw invalid(fieldPath(flaw.steps.slice(0, 12)), flaw.message);
}

function findFlaw(
  value: unknown,
  depth: number,
  checkText: boolean,
  anyText?: readonly string[],
): Flaw | undefined {
  if (typeof value !== "object" || value === null) return checkText ? flawOfScalar(value) : undefined;
  if (depth >= MAX_NESTING) return { steps: [], message: `Is nested more than ${MAX_NESTING} levels deep.` };

  const isList = Array.isArray(value);
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const flaw =
      (checkText ? flawOfScalar(key) : undefined) ??
      findFlaw(
        (value as Record<string, unknown>)[key],
        depth + 1,
        checkText && !anyText?.includes(key as string),
      );
    if (flaw) {
      flaw.steps.unshift(key);
      return flaw;
    }
  }
  return undefined;
}

function flawOfScalar(value: unknown): Flaw | undefined {
  if (typeof value === "string" && UNSTORABLE.test(value)) {
    return { steps: [], message: "Holds U+0000 or half of a surrogate pair, which cannot be stored." };
  }
  if (typeof value === "number" && !Number.isFinite(value))
    return { steps: [], message: "Is too large a number." };
  return undefined;
}
