import { parse } from "yaml";
import { ConnectorError } from "../outbound/index.js";
import { assertBounded, parseJsonOr } from "./json.js";

const MAX_CHARACTERS = 20_000_000;
/** YAML is parsed far more slowly than JSON, and nothing else runs meanwhile. */
const MAX_YAML_CHARACTERS = 3_000_000;

function parseYaml(text: string): unknown {
  if (text.length > MAX_YAML_CHARACTERS) {
    throw new ConnectorError(
      "The file is not valid JSON, and is too large to read as YAML. Save it as JSON.",
    );
  }
  try {
    return parse(text.replace(/\r\n?/g, "\n"), { merge: true, maxAliasCount: 10_000, logLevel: "error" });
  } catch (error) {
    // The lines after the first quote the file, which may hold a password.
    const [problem] = (error as Error).message.split(/:?\n/);
    const pasted = /^(```|\/\/)/.exec(text)?.[0];
    const advice = pasted ? `Remove the line that starts with ${pasted}` : problem;
    throw new ConnectorError(`The file is not valid YAML or JSON. ${advice}.`);
  }
}

/** The data in a YAML or JSON file. */
export function readDocument(file: string): unknown {
  const text = file.replace(/^\uFEFF/, "");
  const data = parseJsonOr(text, () => parseYaml(text));
  if (data === null) throw new ConnectorError("The file is empty.");
  assertBounded(data, "The file", MAX_CHARACTERS);
  return data;
}
