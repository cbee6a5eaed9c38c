import { type Span, spansOf, wholeMatch } from "../spans.js";
import { isPlaceholder, looksRandom } from "../values.js";

/** Each has the secret as its last group. A password that nobody escaped may hold `@`, `/` or `#`. */
const PASSWORD =
  /:(?:\\?\/){2}[^\s:/?#"'<>[]{0,200}:(?!\d{1,5}[/?#,\s"'])((?:[^\s"/]{1,300}|[^\s"@]{1,300})(?=@[\w[$/{-]))/g;
const TOKEN_AS_USER = /:\/\/([\w.~%-]{16,300})(?=(?::|:x-oauth-basic)?@)/g;
const WITHOUT_SCHEME = /(?::([^\s:@"']{1,100})(?=@(?:tcp|unix)\()|:thin:\w{1,100}\/([^\s@]{1,100})(?=@))/g;
const WEBHOOK =
  /(?:hooks\.slack\.com\/(?:services|workflows|triggers)\/\w+\/\w+|discord(?:app)?\.com\/api\/webhooks\/\d+|hooks\.zapier\.com\/hooks\/catch\/\d+|\/IncomingWebhook)\/([\w/-]+)/g;
/** Names that are secrets only in a query: a signed link's, and OAuth's. */
const QUERY = /[?&](?:key|code|sig|signature|ticket)=([\w.~%+/=-]{16,})/g;

const reading =
  (isSecret: (value: string) => boolean) =>
  (match: RegExpExecArray): Span | undefined => {
    const value = match.findLast((group) => group !== undefined) ?? "";
    const { end } = wholeMatch(match);
    return isSecret(value) ? { start: end - value.length, end } : undefined;
  };

const anyValue = reading((value) => !isPlaceholder(value));
const randomValue = reading(looksRandom);

export function findInUrls(text: string): readonly Span[] {
  if (!/[/?]/.test(text)) return [];
  return spansOf(PASSWORD, text, anyValue).concat(
    spansOf(TOKEN_AS_USER, text, randomValue),
    spansOf(WITHOUT_SCHEME, text, anyValue),
    spansOf(WEBHOOK, text, anyValue),
    spansOf(QUERY, text, randomValue),
  );
}
