import { type Meaning, meaningOf } from "../names.js";
import { matchAt, type Span } from "../spans.js";
import { isOrdinaryWord, isPlainWord, looksRandom } from "../values.js";
import { quotedAt } from "./quoted.js";

/** A secret's name in a text. */
export interface Named extends Span {
  readonly text: string;
  readonly name: string;
  readonly meaning: Meaning;
  /** A little of what precedes it. */
  readonly before: string;
}

/** A sign ends the word only where something else plainly starts, since passwords hold signs too. */
const WORD =
  /\[(?:masked|redacted)\]|\$?\{\{[^{}\n]{0,100}\}\}|\$\([a-z]+ [^)\n]{0,200}\)|(?:[^\s"'`\\&;,<]|["'`](?=\w)|\\(?!\\{0,15}[nrt"'])|[&;,](?![\w .[\]-]{1,40}=|[\s&"']|$)|<(?!\/)){1,256}/y;
const REST_OF_WORD = /[^\s"'`\\&;,<]*/y;
const REST_OF_LINE = /(?:(?! #|\\{1,16}[nr"'])[^\r\n"']){1,4096}/y;
const SCHEME =
  /(?:bearer|basic|token|api-?key|key|bot|ssws|splunk|negotiate|ntlm|dpop|sharedkey|(digest|oauth|hawk|aws4-hmac-sha256))\\? +/iy;
/** A call, a lookup, a member or a generic type: `getToken()`, `env["KEY"]`, `self.token`, `Option<String>`. */
const CODE =
  /[A-Za-z_$][A-Za-z_$.:?]{0,80}(?:(?:64|32|256|4)?\((?:[)"'\s{]|[A-Za-z_.]+[,)(]|\d+\))|\[(?:["'\]]|\w+\])|<[A-Z]\w+[>,])|(?:[A-Za-z_$]{1,30}\??\.){1,6}[A-Za-z_]{1,40}!?(?![^\s,;)}])|[{[(](?:[\s"'\])}]|\\+"|$)/y;

/** With spaces around the sign, any brackets that close like code's are code. */
const EXPRESSION =
  /(?:[A-Za-z_]{1,40}(?:64)?(?:\.\w{1,40}){0,6})?[(<[{](?:\r?\n|[^\n]{0,200}?[)>\]}](?=[\s,;:.()]|$))/y;

const spanOf = (start: number, value = ""): Span => ({ start, end: start + value.length });

export function wordAt(text: string, start: number): Span {
  const word = matchAt(WORD, text, start) ?? "";
  if (word.length >= 256 && !/[=:]./.test(word.slice(20)))
    return spanOf(start, word + matchAt(REST_OF_WORD, text, start + word.length));
  // A closing bracket with no opening one belongs to what is around the value.
  return spanOf(start, /[([{]/.test(word) ? word : word.replace(/[)\]}]{1,5}[.:]?$/, ""));
}

/** The value that follows `=` or `:`, unless it is code or the rest of a sentence. */
export function assignedAt(named: Named, position: number): Span | undefined {
  const { text, name, meaning, before, end } = named;
  const operator = text.slice(end, position);
  const isTight = /^(?:=|%3D)$/i.test(operator);

  // `const STORAGE_KEY = "settings"` is a constant in code, and no variable of the environment.
  if (
    meaning === "unsure" &&
    operator.includes(" =") &&
    !looksRandom(matchAt(/["']?[^\s"']{0,200}/y, text, position)?.replace(/^["']/, "") ?? "")
  )
    return undefined;

  // In `grep "password=" file` the quote closes what was opened before the name.
  const quote = text[position] ?? "";
  const closes =
    /["']/.test(quote) && !operator.includes(quote) && /[\s),;]|^$/.test(text[position + 1] ?? "");
  if (closes && before.includes(quote)) return undefined;
  const quoted = quotedAt(text, position);
  const scheme = matchAt(SCHEME, text, quoted?.start ?? position) ?? "";
  if (quoted) return { start: quoted.start + scheme.length, end: quoted.end };
  if (/[=!]=/.test(operator)) return undefined;

  const start = position + scheme.length;
  if (/^(?:digest|oauth|hawk|aws4)/i.test(scheme))
    return spanOf(start, matchAt(/(?:(?!" )[^\r\n']){1,4096}/y, text, start));
  if (scheme) return wordAt(text, start);
  if (/cookie$/i.test(name) && /^[\w.-]+=/.test(text.substr(start, 100)))
    return spanOf(start, matchAt(/^set/i.test(name) ? /[^\s;"'\\]+/y : REST_OF_LINE, text, start));
  if (/(?:[?&]|&amp;)$/.test(before)) return spanOf(start, matchAt(/[^\s&#"'`<>\\)]{1,4096}/y, text, start));
  if (operator.startsWith("%")) return spanOf(start, matchAt(/(?:(?!%2[26])[\w.~%-]){1,4096}/y, text, start));
  if (meaning === "card") return spanOf(start, matchAt(/\d[\d -]{6,30}\d/y, text, start));

  const block = matchAt(/[|>][+-]?\r?\n +/y, text, start);
  if (block) return blockAt(text, start + block.length, block.length - block.indexOf("\n") - 1);
  if (!isTight && /^\[\s*\\*["']/.test(text.substr(start, 40)))
    return quotedAt(text, start + (matchAt(/\[\s*/y, text, start)?.length ?? 0));

  const isVariable = isTight && /^[A-Z\d_]+$/.test(name);
  const code = matchAt(CODE, text, start);
  if (code && (!isVariable || /^(?:os|process)\./.test(code)) && !isPassphrase(code)) return undefined;
  if ((!isTight || text[start] === "{") && !isVariable && matchAt(EXPRESSION, text, start)) return undefined;
  const span = wordAt(text, start);
  const word = text.slice(span.start, span.end);
  if (isVariable) return span;
  if (word === name || isName(word)) return undefined;
  if (meaning === "code") return /\d/.test(word) && !/^\d\d?$/.test(word) ? span : undefined;
  if (isTight) return span;
  if (!isPlainWord(word.replace(/[.!?]$/, ""))) return word.length > 2 ? span : undefined;
  if (isOrdinaryWord(word.replace(/[.!?]$/, ""))) return undefined;

  const line = (matchAt(REST_OF_LINE, text, start) ?? "").trimEnd();
  const startsLine = /(?:^|\n|\\n)[\s>+-]*[\w.]*$/.test(before);
  if (meaning === "password") return startsLine && /^[\w ]+$/.test(line) ? spanOf(start, line) : span;
  return (startsLine || name.includes("-")) && line === word ? span : undefined;
}

/** Whether a word is itself a variable that holds a secret, as in `connect(password=db_password)`. */
const isName = (word: string): boolean =>
  /^[A-Za-z_]+$/.test(word) && /^(?:[a-z]+[_A-Z]|[A-Z]+_)/.test(word) && meaningOf(word) !== undefined;

/** `correct.horse.battery` is no member of an object, and `config.token` is. */
const isPassphrase = (code: string): boolean =>
  /^[A-Za-z.]+$/.test(code) &&
  !meaningOf(code) &&
  !/^(?:this|self|process|req|config|z|os|args|props)\./.test(code);

/** The lines of a YAML block. */
function blockAt(text: string, start: number, indent: number): Span {
  let end = start + (matchAt(/.*/y, text, start)?.length ?? 0);
  for (;;) {
    const line = matchAt(/\r?\n +.*/y, text, end);
    if (!line || line.search(/[^\r\n ]/) - line.indexOf("\n") <= indent) return { start, end };
    end += line.length;
  }
}
