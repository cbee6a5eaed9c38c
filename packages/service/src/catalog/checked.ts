import { ConnectorError } from "@rulebench/connectors";
import { invalid } from "../requests/index.js";

/** Runs a connector's check of part of a request, and turns its refusal into one that names that part. */
export function checked<Result>(path: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof ConnectorError ? invalid(path, error.message) : error;
  }
}
