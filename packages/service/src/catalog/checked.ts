import { ConnectorError } from "@rulebench/connectors";
import { invalid } from "../requests/index.js";

/** Turns a connector's refusal into one that names a part of the request. */
export const refuseAt =
  (path: string) =>
  (error: unknown): never => {
    throw error instanceof ConnectorError ? invalid(path, error.message) : error;
  };

/** Runs a connector's check of part of a request. */
export function checked<Result>(path: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    return refuseAt(path)(error);
  }
}
