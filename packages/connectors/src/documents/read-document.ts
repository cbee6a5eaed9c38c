import { CORE_SCHEMA, loadAll, mergeTag, type YAMLException } from "js-yaml";
import { ConnectorError } from "../outbound/index.js";
import { assertBounded, parseJsonOr } from "./json.js";

const MAX_CHARACTERS = 20_000_000;
/** What parsing takes in memory goes by these, more than by length. YAML takes more for each. */
const MAX_VALUES = 2_500_000;
const MAX_YAML_VALUES = 1_000_000;
/** A repeated key is a slip in a file that someone wrote. Large generated files have them, and the last one counts. */
const LONGEST_CHECKED_FOR_REPEATS = 100_000;

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);

/** Values are counted by the marks that can start one, which gives an upper bound. */
const JSON_MARKS = /[,[{]/g;
const YAML_MARKS = /[,[{]|[-:?]\s/g;

function checkValues(text: string, marks: RegExp, most: number): number {
  let count = 0;
  for (const _mark of text.matchAll(marks)) {
    if (++count > most)
      throw new ConnectorError(`The file holds more than ${most.toLocaleString("en")} values.`);
  }
  return count;
}

function loadYaml(text: string): unknown[] {
  try {
    return loadAll(text, {
      schema: SCHEMA,
      json: text.length > LONGEST_CHECKED_FOR_REPEATS,
      maxTotalMergeKeys: MAX_YAML_VALUES,
    });
  } catch (error) {
    // The error's own message would quote the file, which may hold a password.
    const { reason = "It cannot be read", mark } = error as YAMLException;
    const problem = reason + (mark ? ` at line ${mark.line + 1}, column ${mark.column + 1}` : "");
    const pasted = /^(```|\/\/)/.exec(text)?.[0];
    const advice = pasted ? `Remove the line that starts with ${pasted}` : problem;
    throw new ConnectorError(`The file is not valid YAML or JSON: ${advice}.`);
  }
}

function parseYaml(text: string): unknown {
  checkValues(text, YAML_MARKS, MAX_YAML_VALUES);
  const [data = null, ...more] = loadYaml(text).filter((document) => document !== null);
  if (more.length > 0)
    throw new ConnectorError("The file holds several YAML documents, with --- between them. Keep one.");
  return data;
}

function parseDocument(file: string): unknown {
  const text = file.replace(/^\uFEFF/, "");
  checkValues(text, JSON_MARKS, MAX_VALUES);
  const data = parseJsonOr(text, () => parseYaml(text));
  if (data === null) throw new ConnectorError("The file is empty.");
  return data;
}

/** The data in a YAML or JSON file. */
export function readDocument(file: string): unknown {
  const data = parseDocument(file);
  assertBounded(data, "The file", MAX_CHARACTERS);
  return data;
}

/** Reads the files of one folder, which are together held to the limits of one file. */
export function folderReader(): (file: string) => unknown {
  let [values, characters] = [0, 0];
  return (file) => {
    values += checkValues(file, YAML_MARKS, MAX_VALUES);
    if (values > MAX_VALUES || characters > MAX_CHARACTERS) {
      throw new ConnectorError("The files are together larger than one file may be.");
    }
    const data = parseDocument(file);
    const before = characters;
    // If this file is refused for its size, no further one is read.
    characters = Infinity;
    characters = before + assertBounded(data, "The file", MAX_CHARACTERS);
    return data;
  };
}
