import { foundAt, readValues, segmentsOf, UnreadableList, WrongShape } from "../conditions/read-path.js";
import type { JsonObject } from "../format/json-values.js";
import { stepsOf } from "../format/paths.js";
import type { ToolCall } from "../schemas/call.js";
import type { ToolClassifier } from "../schemas/policy.js";

function read(root: unknown, path: string): unknown {
  const segments = segmentsOf(stepsOf(path));
  // Leaving out what could not be read would have the classifier clear text that it never saw.
  for (const value of readValues(root, segments)) {
    const shape = value instanceof UnreadableList ? value.shape : value;
    if (shape instanceof WrongShape) throw new Error(`its input ${path} ${shape.detail}`);
  }
  return foundAt(root, segments);
}

/** The params that a classifier is called with. A model writes the call's params, so who calls is never read there. */
export function inputFor({ input }: ToolClassifier, call: ToolCall): JsonObject {
  if (input === undefined) return call.params;
  const entries = Object.entries(input).map(([name, source]) => [
    name,
    typeof source === "string" ? read(call.params, source) : read(call, source.value_from),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
