import { type Meaning, meaningOf, NAME_HINT } from "../names.js";
import { matchAt, type Span, spansOf } from "../spans.js";
import { isPlainWord, isSecretUnder, looksLikePassword, looksRandom } from "../values.js";
import { assignedAt, type Named, wordAt } from "./assignments.js";
import { argumentAt, quotedAt } from "./quoted.js";
import { columnBelow } from "./tables.js";

const HINT = new RegExp(NAME_HINT.source, "gi");
const NAME_END = /[\w-]*/y;

/** `"name": "DB_PASSWORD", "value": …` in JSON, YAML or code, and `key="Password" value=…` in XML. */
const THEN_VALUE =
  /\\*["']?[\s,]{1,80}(?:\\*["']?type\\*["']?[:=] ?\\*["']?\w+\\*["']?[\s,]+)?(?:--value |\\*["']?(?:(?:parameter)?value|content(?==))\\*["']? ?[:=] ?)/iy;
const ASSIGNMENT =
  /(?:\\*["'`]|&quot;|\*\*)?\]?(?:: ?(?:str|string)(?= ?=))?[ \t]{0,40}(?:=>|:=|[=!]==?|\?=|[:=：](?!:)|%3D|%22%3A%22)(?:\*\*(?= ))?(?:\\(?= ))?(?:[ \t]{0,40}\r?\n[ \t]{1,40}(?=["'][^"'\n]{1,500}["'](?!:)|[^\s:"'{[-][^\s:]{0,500}(?:\r?\n|$))|[ \t]{0,40})/iy;
const PAIR = /\\*["'],\s{0,80}(?=\\*["'])/y;
const ELEMENT = /(?:["']|(?: [\w:]+="[^"<>]{0,200}"){0,5})>(?:<!\[CDATA\[)?(?=[^<]{1,4000}(?:\]\]>)?<\/)/y;
const SPACE = /[ \t]{1,40}(?:(?:is|was|to|is now):? )?/y;

/** Values that follow a secret's name: in headers, queries, assignments, flags, config files and sentences. */
export function findNamedValues(text: string, wanted: (meaning: Meaning) => boolean): readonly Span[] {
  const columns: Span[] = [];
  // Where the last table's headings and rows end. Its rows are not tried as headings, which would take quadratic time.
  let table = { headings: 0, end: 0 };
  const meanings = text.length > 1000 ? new Map<string, Meaning | undefined>() : undefined;
  const spans = spansOf(HINT, text, ({ index }) => {
    let start = index;
    while (start > index - 100 && /[\w-]/.test(text[start - 1] ?? "")) start--;
    if (/\\[nrt]/.test(text.slice(start - 1, start + 1)) && start < index) start++;
    const end = HINT.lastIndex + (matchAt(NAME_END, text, HINT.lastIndex)?.length ?? 0);
    HINT.lastIndex = end;

    const name = text.slice(start, end);
    const before = text.slice(Math.max(0, start - 60), start);
    // The word before may belong to the name: "API key", "page token", "cache.key".
    const fullName = (/\b[A-Za-z]+[ .]$/.exec(before.slice(-16))?.[0] ?? "") + name;
    const label = /^(?:keys?|tokens?|pass|phrase|card)$/i.test(name) ? fullName : name;
    const meaning = meanings?.has(label) ? meanings.get(label) : meaningOf(label);
    meanings?.set(label, meaning);
    if (!meaning || !wanted(meaning)) return undefined;

    const named = { text, name, meaning, before, start, end };
    const isInRows = start > table.headings && start < table.end;
    const column = isInRows ? undefined : columnBelow(named);
    if (column) table = { headings: text.indexOf("\n", end), end: column.end };
    for (const cell of column?.cells ?? []) columns.push(cell);
    const span = column?.cells.length ? undefined : valueAfter(named);
    return span && isSecretUnder(name, meaning, text.slice(span.start, span.end)) ? span : undefined;
  });
  return columns.length > 0 ? spans.concat(columns) : spans;
}

function valueAfter(named: Named): Span | undefined {
  const { text, name, before, end } = named;
  const after = (pattern: RegExp): number => end + (matchAt(pattern, text, end)?.length ?? Number.NaN);
  const isFlag = /^--?[a-z]/i.test(name) && !name.startsWith("--no-");

  const value = after(THEN_VALUE);
  if (value) return quotedAt(text, value) ?? wordAt(text, value);

  const assigned = after(ASSIGNMENT);
  if (assigned) return assignedAt(named, assigned);

  const second = after(PAIR);
  if (second) {
    const span = quotedAt(text, second);
    const item = span ? text.slice(span.start, span.end) : "";
    if (isFlag) return item.startsWith("-") ? undefined : span;
    // Two names in a list of fields are not a name and its value.
    const isInList =
      /[[,]\s*[[(]\s*\\*["']$/.test(before) && /^\\*["']\s*[\])]/.test(text.substr(span?.end ?? 0, 20));
    return isInList || (/[[(]\s*\\*["']#?$/.test(before) && !/^[A-Za-z_ -]*$/.test(item)) ? span : undefined;
  }

  const argument = /^(?:set|with)/.test(name) && text[end] === "(" ? quotedAt(text, end + 1) : undefined;
  if (argument) return argument;

  const content = /<(?:\w+:)?$|=["']$/.test(before) && after(ELEMENT);
  if (content)
    return {
      start: content,
      end: content + (matchAt(/(?:(?!\]\]>)[^<])*/y, text, content) ?? "").trimEnd().length,
    };

  const spaced = after(SPACE);
  if (!spaced) return undefined;
  if (isFlag) return /[-<>|]/.test(text[spaced] ?? "") ? undefined : argumentAt(text, spaced);
  return spokenAt(named, spaced);
}

/** After a mere space most words are the rest of a sentence, so the value must look the part. */
function spokenAt({ text, name, meaning, before }: Named, position: number): Span | undefined {
  const quoted = quotedAt(text, position);
  const word = wordAt(text, position);
  const span = quoted ?? { ...word, end: word.end - (/[.,:]/.test(text[word.end - 1] ?? "") ? 1 : 0) };
  const value = text.slice(span.start, span.end);
  if (meaning === "code" || meaning === "card") return /^\d[\d-]{2,}$/.test(value) ? span : undefined;
  if (/pass(?:word|wd|phrase|code)$|requirepass/i.test(name)) {
    const isSetting =
      /(?:^|\n)\s*$/.test(before) && /^[a-z_]+$/.test(name) && /^\r?\n?$/.test(text[span.end] ?? "");
    return quoted || looksLikePassword(value) || /^\d{4,}$/.test(value) || (isSetting && isPlainWord(value))
      ? span
      : undefined;
  }
  if (/^bearer$|_/i.test(name) || /(?:api |\w\.)$/i.test(before) || (quoted && meaning === "token"))
    return looksLikePassword(value) || looksRandom(value) ? span : undefined;
  return meaning !== "unsure" && looksRandom(value) ? span : undefined;
}
