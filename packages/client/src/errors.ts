export interface FieldProblem {
  readonly path: string;
  readonly message: string;
}

interface Refusal {
  readonly code: string;
  readonly message: string;
  readonly details?: readonly FieldProblem[];
}

// A registered symbol lets `instanceof` hold across two copies of this package.
const MARK = Symbol.for("rulebench.ApiError");

/** The server refused or failed. `status` is 0 when it could not be reached. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  readonly code: string;
  readonly details: readonly FieldProblem[];

  constructor(status: number, { code, message, details = [] }: Refusal) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
    Object.defineProperty(this, MARK, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): value is ApiError {
    return typeof value === "object" && value !== null && MARK in value;
  }
}

/** Gives a request's data, or throws an `ApiError`. */
export async function unwrap<Data>(
  request: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await request;
  if (response.ok) return data as Data;
  const refusal = (error as { error?: Refusal } | undefined)?.error;
  // A proxy's error page has no such body.
  throw new ApiError(
    response.status,
    refusal?.message
      ? refusal
      : { code: "unexpected_reply", message: `The server answered with status ${response.status}.` },
  );
}
