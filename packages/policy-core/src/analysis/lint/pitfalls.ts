import { tagCondition } from "../../conditions/kinds.js";
import { quote } from "../../format/json-values.js";
import type { Comparison, ToolRule } from "../../schemas/policy.js";
import type { RuleFinding } from "./finding.js";

const URL_START = /^[a-z*][a-z\d+.*-]*:\/\/([^/?#:]+)/i;
const ABSOLUTE_PATH = /^(?:\/|[a-z]:[\\/])/i;
const PATH_PARAMETER = /path|file|dir|folder|cwd|source|dest|target|root/i;

function checkPrefix({ op, value, path = "" }: Comparison, at: string): RuleFinding | undefined {
  if ((op !== "starts_with" && op !== "glob") || typeof value !== "string") return undefined;
  const host = URL_START.exec(value)?.[1]?.replace(/\*+$/, "");
  if (host) {
    const message = `Comparing a URL as text is not safe: other letter case, a port, a user name or a longer host changes the result. To test the host, use host_in with ${quote(host)}.`;
    return { kind: "url_prefix", message, at };
  }
  // One leading slash alone could as well be a chat command.
  if (!ABSOLUTE_PATH.test(value) || !(PATH_PARAMETER.test(path) || /.[\\/]/.test(value))) return undefined;
  const folder = (op === "glob" ? value.replace(/(?:\*+$|[^\\/]*\*.*)/s, "") : value).replace(
    /(?<=[^:])[\\/]$/,
    "",
  );
  const message = `Comparing a path as text is not safe: "..", a doubled slash or a relative path changes the result. To test the folder, use path_within with ${quote(folder)}.`;
  return { kind: "path_prefix", message, at };
}

/** Conditions that are valid but seldom do what their author meant. */
export function* findPitfalls({ effect, conditions = [] }: ToolRule): Generator<RuleFinding> {
  for (const [index, condition] of conditions.entries()) {
    const { comparison } = tagCondition(condition);
    if (!comparison) continue;
    if (effect !== "allow" && comparison.not && comparison.match === "all") {
      const message =
        'With "not" and "all", one acceptable value lets the others through. To stop a call in which any value is unacceptable, use "any".';
      yield { kind: "not_all", message, at: `conditions[${index}].match` };
    }
    const prefix = checkPrefix(comparison, `conditions[${index}].op`);
    if (prefix) yield prefix;
  }
}
