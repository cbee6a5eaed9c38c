import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import { messageOf } from "../format/json-values.js";
import { LIMITS } from "../format/limits.js";
import { parsePath } from "../format/paths.js";
import { loadPolicy } from "../loading/load-policy.js";
import type { Loaded } from "../loading/reader.js";
import type { PolicyDocument } from "../schemas/policy.js";

interface Place {
  line: number;
  column: number;
}

export interface YamlFile {
  data: unknown;
  /** Where a path such as `rules[2].effect` starts. For one that is not in the file, where its nearest parent does. */
  locate(path: string): Place;
}

interface Fault {
  offset: number;
  message: string;
}

const startOf = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);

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

const STAR_HINT = 'A value that starts with "*" must be in quotes, or YAML reads it as an alias.';

function describe({ code, message, pos }: YAMLError, text: string): Fault {
  const [offset] = pos;
  if (code === "MULTIPLE_DOCS")
    return { offset, message: 'The file holds a second document, after a "---". Keep one.' };
  if (code === "DUPLICATE_KEY") return { offset, message: "This key is given twice." };
  if (code === "BAD_ALIAS" && text[offset] === "*") return { offset, message: STAR_HINT };
  const hint =
    text[offset] === "[" && text[offset + 1] === "*"
      ? " Between { and }, put a path with [*] in quotes."
      : "";
  return { offset, message: `This is not valid YAML or JSON: ${message}.${hint}` };
}

/** What YAML allows but JSON data cannot hold: deep or circular nesting, and aliases that lead nowhere. */
function structureFaults(document: Document): Fault[] {
  const faults: Fault[] = [];
  const anchors = new Map<string, unknown>();
  visit(document, {
    Node(_, node, parents) {
      const refuse = (message: string): symbol => {
        faults.push({ offset: startOf(node) ?? 0, message });
        return visit.SKIP;
      };
      if (!isAlias(node)) {
        if (node.anchor) anchors.set(node.anchor, node);
        const isTooDeep =
          parents.length > LIMITS.fileNesting && parents.filter(isNode).length > LIMITS.fileNesting;
        return isTooDeep ? refuse(`This is nested more than ${LIMITS.fileNesting} levels deep.`) : undefined;
      }
      if (!anchors.has(node.source)) return refuse(STAR_HINT);
      return parents.some((parent) => parent === anchors.get(node.source))
        ? refuse("This alias is inside what it names.")
        : undefined;
    },
  });
  return faults;
}

/** Reads YAML, and so JSON too, keeping the place of everything in it. */
export function parseYaml(source: string): Loaded<YamlFile> {
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return line === 0 ? { line: 1, column: 1 } : { line, column: col };
  };
  const refuse = (faults: Fault[]): Loaded<YamlFile> => ({
    ok: false,
    problems: faults.map(({ offset, message }) => ({ path: "", message, ...placeAt(offset) })),
  });
  if (source.length > LIMITS.fileLength)
    return refuse([{ offset: 0, message: `The file is longer than ${LIMITS.fileLength} characters.` }]);

  const text = source.replace(/^\uFEFF/, "");
  try {
    const document = parseDocument(text, {
      lineCounter,
      prettyErrors: false,
      merge: true,
      logLevel: "error",
    });
    // An unknown tag is only a warning to the parser, but `value: !important` would lose its text.
    const errors = [
      ...document.errors,
      ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED"),
    ];
    const faults =
      errors.length > 0 ? errors.map((error) => describe(error, text)) : structureFaults(document);
    if (faults.length > 0) return refuse(faults);
    const data = document.toJS({ maxAliasCount: LIMITS.fileAliases });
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
