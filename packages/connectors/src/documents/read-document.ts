import { CST, Lexer, LineCounter, parse, YAMLError } from "yaml";
import { ConnectorError } from "../outbound/index.js";
import { assertBounded, parseJsonOr } from "./json.js";

const MAX_CHARACTERS = 20_000_000;
/** YAML is parsed far more slowly than JSON, and nothing else runs meanwhile. */
const MAX_YAML_CHARACTERS = 3_000_000;
/** What parsing takes in memory goes by these, more than by length. */
const MAX_VALUES = 2_500_000;
const MAX_YAML_TOKENS = 1_000_000;
/** The parser looks for a repeated key by comparing each with every other. */
const LONGEST_CHECKED_FOR_REPEATS = 100_000;

function hasMoreThan(most: number, items: Iterable<unknown>): boolean {
  let count = 0;
  for (const item of items) if (item !== CST.SCALAR && ++count > most) return true;
  return false;
}

function tooLargeForYaml(limit: number, unit: string): ConnectorError {
  return new ConnectorError(
    `The file is not valid JSON, and is too large to read as YAML (over ${limit.toLocaleString("en")} ${unit}). Save it as JSON.`,
  );
}

function parseYaml(text: string): unknown {
  if (text.length > MAX_YAML_CHARACTERS) throw tooLargeForYaml(MAX_YAML_CHARACTERS, "characters");
  if (hasMoreThan(MAX_YAML_TOKENS, new Lexer().lex(text))) throw tooLargeForYaml(MAX_YAML_TOKENS, "tokens");
  const uniqueKeys = text.length <= LONGEST_CHECKED_FOR_REPEATS;
  const lineCounter = new LineCounter();
  // A file of another kind has an error at every token, and their stack traces would fill the heap.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    // A pretty error would quote the file, which may hold a password.
    const options = { merge: true, uniqueKeys, maxAliasCount: 10_000, lineCounter, prettyErrors: false };
    return parse(text.replace(/\r\n?/g, "\n"), { ...options, logLevel: "error" });
  } catch (error) {
    const place = error instanceof YAMLError ? lineCounter.linePos(error.pos[0]) : undefined;
    const problem = (error as Error).message + (place ? ` at line ${place.line}, column ${place.col}` : "");
    const pasted = /^(```|\/\/)/.exec(text)?.[0];
    const advice = pasted ? `Remove the line that starts with ${pasted}` : problem;
    throw new ConnectorError(`The file is not valid YAML or JSON. ${advice}.`);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The data in a YAML or JSON file. */
export function readDocument(file: string): unknown {
  const text = file.replace(/^\uFEFF/, "");
  if (hasMoreThan(MAX_VALUES, text.matchAll(/[,[{]/g)))
    throw new ConnectorError(`The file holds more than ${MAX_VALUES.toLocaleString("en")} values.`);
  const data = parseJsonOr(text, () => parseYaml(text));
  if (data === null) throw new ConnectorError("The file is empty.");
  assertBounded(data, "The file", MAX_CHARACTERS);
  return data;
}
