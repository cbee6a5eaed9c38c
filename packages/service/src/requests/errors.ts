import { type Static, Type } from "@sinclair/typebox";

export const FieldProblem = Type.Object({
  path: Type.String({ description: "Where the problem is, such as `policy.rules[2].effect`." }),
  message: Type.String(),
});
export type FieldProblem = Static<typeof FieldProblem>;

export const ErrorReply = Type.Object({
  error: Type.Object({
    code: Type.String(),
    message: Type.String(),
    details: Type.Optional(Type.Array(FieldProblem)),
  }),
});
export type ErrorReply = Static<typeof ErrorReply>;

const STATUS_BY_CODE = {
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  stale_revision: 409,
  too_large: 413,
  invalid: 422,
  links_needed: 428,
  rate_limited: 429,
  model_failed: 502,
  tool_failed: 502,
  no_model: 503,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_BY_CODE;

/** A refusal whose message is meant for the caller. Any other error is logged and never shown. */
export class ServiceError extends Error {
  override readonly name = "ServiceError";
  readonly status: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details?: readonly FieldProblem[],
  ) {
    super(message);
    this.status = STATUS_BY_CODE[code];
  }
}

/** `notFound("member", id)` reads: There is no member "…" in this workspace. */
export function notFound(thing: string, id: string): ServiceError {
  return new ServiceError("not_found", `There is no ${thing} ${JSON.stringify(id)} in this workspace.`);
}

export function invalid(path: string, message: string): ServiceError {
  return invalidFields([{ path, message }]);
}

export function invalidFields(problems: readonly FieldProblem[]): ServiceError {
  const [first] = problems;
  const place = first?.path ? `${first.path}: ` : "";
  const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : "";
  return new ServiceError(
    "invalid",
    `${place}${first?.message ?? "The request is not valid."}${more}`,
    problems,
  );
}
