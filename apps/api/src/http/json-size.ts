import { ServiceError } from "@rulebench/service";

const MAX_VALUES = 2_500_000;

/** Shorter text cannot hold too many values, and is cheap to parse however it nests. */
const SHORTEST_TO_SCAN = MAX_VALUES;

/** A parsed value takes up to a hundred times the memory of its text, so a long body is counted first. */
export function refusalOfShape(json: string): ServiceError | undefined {
  if (json.length < SHORTEST_TO_SCAN) return undefined;
  let values = 0;
  let inText = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') inText = !inText;
    else if (character === "\\") at++;
    else if (!inText && (character === "," || character === "[" || character === "{")) values++;
  }
  if (values <= MAX_VALUES) return undefined;
  const limit = MAX_VALUES.toLocaleString("en");
  return new ServiceError("too_large", `The body holds more than the limit of ${limit} JSON values.`);
}

/** Stops counting as soon as it knows. */
export function holdsMoreValuesThan(most: number, data: unknown): boolean {
  const values = [data];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    for (const child of Object.values(value)) if (values.push(child) > most) return true;
  }
  return false;
}
