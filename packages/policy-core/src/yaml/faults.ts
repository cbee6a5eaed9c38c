import { type Document, isAlias, isNode, isScalar, type Node, visit, type YAMLError } from "yaml";
import { LIMITS } from "../format/limits.js";

export interface Fault {
  offset: number;
  message: string;
}

export const startOf = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);

const TOO_DEEP = `This is nested more than ${LIMITS.fileNesting} levels deep.`;
const COMMENT_HINT = 'Neither JSON nor YAML has comments of this kind. Start a comment with "#".';
const STAR_HINT = 'A value that starts with "*" must be in quotes, or YAML reads it as an alias.';

function describe({ code, message, pos }: YAMLError, text: string): Fault {
  const [offset] = pos;
  if (code === "MULTIPLE_DOCS")
    return { offset, message: 'The file holds a second document, after a "---". Keep one.' };
  if (code === "RESOURCE_EXHAUSTION") return { offset, message: TOO_DEEP };
  if (code === "DUPLICATE_KEY") return { offset, message: "This key is given twice." };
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

/** The parser takes much memory for each open bracket, so a flood of them is refused before it starts. */
export function sizeFaults(text: string): Fault[] {
  if (text.length > LIMITS.fileLength)
    return [{ offset: 0, message: `The file is longer than ${LIMITS.fileLength} characters.` }];
  let open = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const character = text[offset];
    if (character === "]" || character === "}") open = Math.max(0, open - 1);
    // Far past the limit, since brackets inside quotes are counted too.
    else if ((character === "[" || character === "{") && ++open > LIMITS.fileNesting * 100)
      return [{ offset, message: TOO_DEEP }];
  }
  return [];
}

/** What YAML allows but JSON data cannot hold, or nobody means: deep or circular nesting, and aliases to nothing. */
export function structureFaults(document: Document): Fault[] {
  const faults: Fault[] = [];
  const anchors = new Map<string, unknown>();

  function faultOf(node: Node, isKey: boolean, parents: readonly unknown[]): string | undefined {
    if (isAlias(node)) {
      if (!anchors.has(node.source)) return STAR_HINT;
      return parents.includes(anchors.get(node.source)) ? "This alias is inside what it names." : undefined;
    }
    if (node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node))
      return isKey && node.type === "PLAIN" && /^\/[/*]/.test(String(node.value)) ? COMMENT_HINT : undefined;
    return parents.filter(isNode).length >= LIMITS.fileNesting ? TOO_DEEP : undefined;
  }

  visit(document, {
    Node(key, node, parents) {
      const message = faultOf(node, key === "key", parents);
      if (message) faults.push({ offset: startOf(node) ?? 0, message });
      return message ? visit.SKIP : undefined;
    },
  });
  return faults;
}
