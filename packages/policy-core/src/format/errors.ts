import type { Problem } from "../schemas/problem.js";

// Errors are recognised by a registered symbol, so `instanceof` holds across two copies of this package.
const POLICY_ERROR = Symbol.for("rulebench.PolicyError");
const CALL_ERROR = Symbol.for("rulebench.CallError");

const PROBLEMS_IN_MESSAGE = 20;

const isMarked = (value: unknown, mark: symbol): boolean =>
  typeof value === "object" && value !== null && mark in value;

/** One line for a person: `4:13 rules[0].effect: "blok" is not an effect. Did you mean "block"?` */
export function formatProblem({ path, message, line, column }: Problem): string {
  const place = [line === undefined ? "" : `${line}:${column}`, path].filter(Boolean).join(" ");
  return place ? `${place}: ${message}` : message;
}

/** A policy, or a list of conditions, that cannot be used. `problems` holds everything that is wrong with it. */
export class PolicyError extends Error {
  override readonly name = "PolicyError";
  readonly code = "invalid_policy";
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map(formatProblem);
    if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
    super(["The policy is not valid:", ...lines].join("\n  "));
    this.problems = problems;
    Object.defineProperty(this, POLICY_ERROR, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): value is PolicyError {
    return isMarked(value, POLICY_ERROR);
  }
}

export type CallErrorCode = "malformed_call" | "ambiguous_pack" | "wrong_pack";

/** A call that cannot be decided, and so must not run. `path` names the field at fault, such as `user.groups`. */
export class CallError extends Error {
  override readonly name = "CallError";
  readonly code: CallErrorCode;
  readonly path: string;

  constructor(code: CallErrorCode, path: string, message: string) {
    super(message);
    this.code = code;
    this.path = path;
    Object.defineProperty(this, CALL_ERROR, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): value is CallError {
    return isMarked(value, CALL_ERROR);
  }
}
