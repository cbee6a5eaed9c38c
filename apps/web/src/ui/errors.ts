export interface FieldProblem {
  readonly path: string;
  readonly message: string;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The HTTP status of a refusal from the API. */
export function errorStatus(error: unknown): number | undefined {
  return error instanceof Error && "status" in error ? Number(error.status) : undefined;
}

/** The fields that a 422 names. */
export function fieldProblems(error: unknown): readonly FieldProblem[] {
  return error instanceof Error && "details" in error && Array.isArray(error.details) ? error.details : [];
}
