import {
  type Alias,
  CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  Lexer,
  type Node,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { LIMITS } from "../format/limits.js";

export interface Fault {
  offset: number;
  message: string;
}

export const startOf = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);

const TOO_DEEP = `This is nested more than ${LIMITS.fileNesting} levels deep.`;
const TOO_MANY_TOKENS = `The file has more than ${LIMITS.fileTokens} tokens (words, marks and spaces).`;
const TOO_MUCH_ALIASED = `The file's aliases stand for more than ${LIMITS.fileAliasedValues} values.`;
const COMMENT_HINT = 'Neither JSON nor YAML has comments of this kind. Start a comment with "#".';
const STAR_HINT = 'A value that starts with "*" must be in quotes, or YAML reads it as an alias.';

function describe({ code, message, pos }: YAMLError, text: string): Fault {
  const [offset] = pos;
  if (code === "MULTIPLE_DOCS")
    return { offset, message: 'The file holds a second document, after a "---". Keep one.' };
  if (code === "RESOURCE_EXHAUSTION") return { offset, message: TOO_DEEP };
  if (code === "BAD_ALIAS" && text[offset] === "*") return { offset, message: STAR_HINT };
  const hint =
    text[offset] === "[" && text[offset + 1] === "*"
      ? " Between { and }, put a path with [*] in quotes."
      : "";
  return { offset, message: `This is not valid YAML or JSON: ${message}.${hint}` };
}

/** Mistakes that the parser reports as something else, often many lines later. */
const KNOWN_MISTAKES: [RegExp, string][] = [
  [/(?<=^|[:-])\u00a0/m, "This is a no-break space, as text copied from a web page has. Type a plain one."],
  [/^```/m, "This is a Markdown code fence. Remove it, and the one that closes it."],
  [/(?<=^|[\s,{[])\/[/*](?=\s)|(?<=^[ \t]{0,200})\/\//m, COMMENT_HINT],
  [/(?<=:|^[ -]{0,200})\u00A0/m, "This is a no-break space, as copied from a web page. Type a plain one."],
];

/** After the first few, syntax errors are echoes of one another. */
const SYNTAX_FAULTS_SHOWN = 5;

export function syntaxFaults(errors: YAMLError[], text: string): Fault[] {
  const faults = errors.slice(0, SYNTAX_FAULTS_SHOWN).map((error) => describe(error, text));
  for (const [pattern, message] of KNOWN_MISTAKES) {
    const offset = text.search(pattern);
    if (offset >= 0) return [{ offset, message }, ...faults.slice(0, 1)];
  }
  return faults;
}

/** Shorter text cannot hold enough to do harm. */
const SHORTEST_TO_COUNT = 20_000;

/** The parser takes hundreds of bytes for each token, and more for an open bracket, so they are counted first. */
export function sizeFaults(text: string): Fault[] {
  if (text.length > LIMITS.fileLength)
    return [{ offset: 0, message: `The file is longer than ${LIMITS.fileLength} characters.` }];
  if (text.length < SHORTEST_TO_COUNT) return [];
  let tokens = 0;
  let open = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === "]" || token === "}") open = Math.max(0, open - 1);
    // Far past the limit, which `structureFaults` reports with its place.
    else if ((token === "[" || token === "{") && ++open > LIMITS.fileNesting * 100)
      return [{ offset: 0, message: TOO_DEEP }];
    if (token !== CST.SCALAR && ++tokens > LIMITS.fileTokens)
      return [{ offset: 0, message: TOO_MANY_TOKENS }];
  }
  return [];
}

/** What YAML allows but JSON data cannot hold, or nobody means: repeated keys, deep nesting, and unsound aliases. */
export function structureFaults(document: Document): Fault[] {
  const faults: Fault[] = [];
  const anchors = new Map<string, unknown>();
  /** How many values each alias, and each node that one names, stands for. */
  const sizes = new Map<unknown, number>();
  let aliases = 0;
  let aliasedValues = 0;

  function sizeOf(node: unknown): number {
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    const items: unknown[] = isCollection(node) ? node.items : [];
    return sizes.get(node) ?? items.reduce((sum: number, item) => sum + sizeOf(item), 1);
  }

  function aliasFault(alias: Alias, parents: readonly unknown[]): string | undefined {
    const named = anchors.get(alias.source);
    if (!named) return STAR_HINT;
    if (parents.includes(named)) return "This alias is inside what it names.";
    const size = sizeOf(named);
    sizes.set(named, size).set(alias, size);
    aliasedValues += size;
    if (++aliases > LIMITS.fileAliases) return `The file has more than ${LIMITS.fileAliases} aliases.`;
    return aliasedValues > LIMITS.fileAliasedValues ? TOO_MUCH_ALIASED : undefined;
  }

  function faultOf(node: Node, isKey: boolean, parents: readonly unknown[]): string | undefined {
    if (isAlias(node)) return aliasFault(node, parents);
    if (node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node))
      return isKey && node.type === "PLAIN" && /^\/[/*]/.test(String(node.value)) ? COMMENT_HINT : undefined;
    return parents.filter(isNode).length >= LIMITS.fileNesting ? TOO_DEEP : undefined;
  }

  visit(document, {
    Node(key, node, parents) {
      if (isMap(node)) faults.push(...repeatedKeys(node).slice(0, SYNTAX_FAULTS_SHOWN));
      const message = faultOf(node, key === "key", parents);
      if (message) faults.push({ offset: startOf(node) ?? 0, message });
      const isPastLimit = aliases > LIMITS.fileAliases || aliasedValues > LIMITS.fileAliasedValues;
      if (isPastLimit || faults.length >= LIMITS.problems) return visit.BREAK;
      return message ? visit.SKIP : undefined;
    },
  });
  return faults;
}

/** The parser's own check compares each key with every other. */
function repeatedKeys({ items }: YAMLMap): Fault[] {
  const seen = new Set<unknown>();
  return items.flatMap(({ key }) => {
    if (!isScalar(key)) return [];
    if (seen.has(key.value)) return [{ offset: startOf(key) ?? 0, message: "This key is given twice." }];
    seen.add(key.value);
    return [];
  });
}
