import { meaningOf } from "../names.js";
import { NO_SPANS, type Span, spansOf } from "../spans.js";
import { isPlaceholder, looksLikePassword, looksRandom } from "../values.js";

interface Phrase {
  /** Text that every match holds. Looking for it is far quicker than trying the pattern. */
  readonly mark: string;
  /** Its first group is the secret. */
  readonly pattern: RegExp;
  readonly isSecret?: (value: string, match: RegExpExecArray) => boolean;
}

const isNamed = (_value: string, { groups }: RegExpExecArray): boolean =>
  (meaningOf(groups?.name ?? "") ?? "unsure") !== "unsure";

/** Fixed wordings in which a secret has no name just before it. */
const PHRASES: readonly Phrase[] = [
  // A URL's password that nobody escaped may hold `@`, `/` or `#`.
  {
    mark: "@",
    pattern:
      /:(?:\\?\/){2}[^\s:/?#"'<>[]{0,200}:(?!\d{1,5}[/?#,\s"'])([^\s"/]{1,300}|[^\s"@]{1,300})(?=@[\w[$/{-])/dg,
  },
  { mark: "@", pattern: /:\/\/([\w.~%-]{16,300})(?=(?::|:x-oauth-basic)?@)/dg, isSecret: looksRandom },
  { mark: "@", pattern: /:([^\s:@"'/]{1,100})(?=@(?:tcp\(|unix\(|[\w.-]{1,100}:\d))/dg },
  { mark: ":thin:", pattern: /:thin:\w{1,100}\/([^\s@]{1,100})(?=@)/dg },
  {
    mark: "hook",
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)\/\w+\/\w+|discord(?:app)?\.com\/api\/webhooks\/\d+|hooks\.zapier\.com\/hooks\/catch\/\d+|\/IncomingWebhook)\/([\w/-]+)/dg,
  },
  // Names that are secrets only in a query: a signed link's, and OAuth's.
  { mark: "=", pattern: /[?&](?:key|code|sig|signature|ticket)=([\w.~%+/=-]{16,})/dg, isSecret: looksRandom },
  // SQL, `.netrc` and `.pgpass`.
  { mark: "IDENTIFIED", pattern: /IDENTIFIED (?:\w+ \w+ )?BY +(?:PASSWORD +)?\\?["']?([^\s"';\\]+)/dg },
  { mark: "identified", pattern: /identified (?:\w+ \w+ )?by +\\?["']([^\s"'\\]+)/dg },
  {
    mark: "login",
    pattern: /\blogin\s+\S{1,100}\s+password\s+([^\s"\\]{1,200})(?=\s*(?:$|machine)|\\*")/dgm,
  },
  { mark: ":", pattern: /:(?:[56]43\d|\*):[\w*-]{1,64}:[\w*-]{1,64}:([^\s"\\]{1,200})(?=$|\\*")/dgm },
  // Code and commands.
  { mark: "SecureString", pattern: /ConvertTo-SecureString +(?:-String +)?["']([^"'\n]+)/dg },
  { mark: "uth", pattern: /(?:Auth\(|\bauth ?= ?\()[^,()\n]{1,100}, *["']([^"'\n]+)/dg },
  {
    mark: "base64",
    pattern: /(?:echo|printf) (?:-n )?["']?[\w.@-]{1,100}:([^\s"'|]{1,200})["']? ?\| ?base64/dg,
  },
  {
    mark: "form-data",
    pattern: /form-data; name="(?=[^"]{1,100}"\r?\n\r?\n(.+))(?<name>[^"]+)/dg,
    isSecret: isNamed,
  },
  {
    mark: "alue",
    pattern:
      /[vV]alue\\?["']: ?\\?["']([^"'\\\n]{1,500})\\?["'],\s{0,40}\\?["'](?:[nN]ame|[kK]ey)\\?["']: ?\\?["'](?<name>[\w-]+)/dg,
    isSecret: isNamed,
  },
  // A message that names what it refused: "Incorrect API key provided: …".
  {
    mark: "password",
    pattern: /password (?:for|of) [^:\n]{1,60}(?::| is) ([^\s"\\]{5,200}[^\s.,"\\])/dg,
    isSecret: looksLikePassword,
  },
  {
    mark: "provided",
    pattern: /(?:key|token) provided: ([^\s"\\]{5,200}[^\s.,"\\])/dg,
    isSecret: looksLikePassword,
  },
];

/** Whether a text has any sign that one of the phrases needs. */
const SIGN = /[@=("'|]|:[\d*]+:[\w*-]+:|: |password|BY |hook/;

export function findInPhrases(text: string): readonly Span[] {
  if (!SIGN.test(text)) return NO_SPANS;
  return PHRASES.flatMap(({ mark, pattern, isSecret }) =>
    text.includes(mark)
      ? spansOf(pattern, text, (match) => {
          const [start, end] = match.indices?.[1] ?? [0, 0];
          const value = text.slice(start, end);
          return !isPlaceholder(value) && (isSecret?.(value, match) ?? true) ? { start, end } : undefined;
        })
      : NO_SPANS,
  );
}
