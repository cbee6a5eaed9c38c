import { isObject, type JsonObject } from "@rulebench/policy-core";

const OBJECTS_OF_A_CALL = new Set(["user", "result", "error", "outcome", "origin"]);
/** Some formats hold the parameters as JSON text. */
const USUAL_NAMES = /^(?:(?:tool_?)?(?:arguments|args|input)|parameters|params)$/i;

/** With no `params`, a call whose parameters are under another key would be decided as if it had none. */
export function misplacedParams(record: JsonObject): string | undefined {
  if (record.params !== undefined && record.params !== null) return undefined;
  const key = Object.keys(record).find((name) =>
    isObject(record[name]) ? !OBJECTS_OF_A_CALL.has(name) : USUAL_NAMES.test(name) && record[name] != null,
  );
  if (key === undefined) return undefined;
  return `This call has ${JSON.stringify(key)} but no "params". Put its parameters under "params", or add "params": {} if it has none.`;
}
