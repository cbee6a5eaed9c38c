import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { messageOf } from "../format/json-values.js";
import { parsePath } from "../format/paths.js";
import { loadPolicy } from "../loading/load-policy.js";
import type { Loaded } from "../loading/reader.js";
import type { PolicyDocument } from "../schemas/policy.js";
import { type Fault, sizeFaults, startOf, structureFaults, syntaxFaults } from "./faults.js";

interface Place {
  line: number;
  column: number;
}

export interface YamlFile {
  data: unknown;
  /** Where a path such as `rules[2].effect` starts. For one that is not in the file, where its nearest parent does. */
  locate(path: string): Place;
}

function offsetOf(document: Document, path: string): number {
  const parsed = parsePath(path);
  let node: unknown = document.contents;
  let offset = startOf(node) ?? 0;
  for (const step of parsed.ok ? parsed.steps : []) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    const item = isSeq(node) && typeof step === "number" ? node.items[step] : undefined;
    offset = startOf(pair?.key ?? item) ?? offset;
    node = pair?.value ?? item;
  }
  return offset;
}

/** A file of another kind has an error at every token, and their stack traces would fill the heap. */
function parseWithoutStacks(text: string, lineCounter: LineCounter): Document {
  const framesKept: unknown = Reflect.get(Error, "stackTraceLimit");
  Reflect.set(Error, "stackTraceLimit", 0);
  try {
    return parseDocument(text, {
      lineCounter,
      prettyErrors: false,
      merge: true,
      uniqueKeys: false,
      logLevel: "error",
    });
  } finally {
    Reflect.set(Error, "stackTraceLimit", framesKept);
  }
}

function keepNumbersAsTyped(document: Document): void {
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === "number" && String(node.value) !== node.source) node.value = node.source;
    },
  });
}

/**
 * Reads YAML, and so JSON too, keeping the place of everything in it. With `numbersAsTyped`, a number that would
 * be written back differently, such as a version 1.10, is read as text.
 */
export function parseYaml(source: string, { numbersAsTyped = false } = {}): Loaded<YamlFile> {
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return line === 0 ? { line: 1, column: 1 } : { line, column: col };
  };
  const refuse = (faults: Fault[]): Loaded<YamlFile> => ({
    ok: false,
    problems: faults.map(({ offset, message }) => ({ path: "", message, ...placeAt(offset) })),
  });
  // YAML counts a lone CR as a line end, but the parser does not.
  const text = source.replace(/^\uFEFF/, "").replace(/\r(?!\n)/g, "\n");
  const tooLarge = sizeFaults(text);
  if (tooLarge.length > 0) return refuse(tooLarge);

  try {
    const document = parseWithoutStacks(text, lineCounter);
    // An unknown tag is only a warning to the parser, but `value: !important` would lose its text.
    const errors = [
      ...document.errors,
      ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED"),
    ];
    const faults = errors.length > 0 ? syntaxFaults(errors, text) : structureFaults(document);
    if (faults.length > 0) return refuse(faults);
    if (numbersAsTyped) keepNumbersAsTyped(document);
    // The aliases have been counted, and the parser's own count walks the whole file for each nested one.
    const data = document.toJS({ maxAliasCount: -1 });
    return { ok: true, value: { data, locate: (path) => placeAt(offsetOf(document, path)) } };
  } catch (error) {
    return refuse([{ offset: 0, message: `The file cannot be read as YAML or JSON: ${messageOf(error)}.` }]);
  }
}

/** Reads and checks a policy file. Each problem has its line and column, and they come in the file's order. */
export function parsePolicy(text: string): Loaded<PolicyDocument> {
  const file = parseYaml(text);
  if (!file.ok) return file;
  const { data, locate } = file.value;
  if (data === null)
    return { ok: false, problems: [{ path: "", message: "The file holds no policy.", ...locate("") }] };
  const loaded = loadPolicy(data);
  if (loaded.ok) return loaded;
  const problems = loaded.problems.map((problem) => ({ ...problem, ...locate(problem.path) }));
  return { ok: false, problems: problems.sort((a, b) => a.line - b.line || a.column - b.column) };
}
