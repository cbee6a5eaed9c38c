import { ApiError, type FieldProblem } from "@rulebench/client";

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The HTTP status of a refusal from the API. */
export function errorStatus(error: unknown): number | undefined {
  return error instanceof ApiError ? error.status : undefined;
}

/** The fields that a 422 names. */
export function fieldProblems(error: unknown): readonly FieldProblem[] {
  return error instanceof ApiError ? error.details : [];
}
