const MARK = Symbol.for("rulebench.model-error");

export type ModelErrorCode =
  "not_configured" | "cut_off" | "blocked" | "malformed" | "timeout" | "rate_limited" | "provider_error";

/** The model gave no usable answer. This is never a verdict. */
export class ModelError extends Error {
  override readonly name = "ModelError";
  readonly code: ModelErrorCode;

  constructor(code: ModelErrorCode, message: string) {
    super(message);
    this.code = code;
    Object.defineProperty(this, MARK, { value: true });
  }
}

/** Unlike `instanceof`, this holds across two copies of the package. */
export function isModelError(error: unknown): error is ModelError {
  return error instanceof Error && MARK in error;
}
