/**
 * What a name says of its value. A `password` may be any text, and a `token` is one word. A `code` is a few
 * digits. Under a name that is `unsure`, such as `key`, the value's own look decides.
 */
export type Meaning = "password" | "token" | "code" | "card" | "unsure";

/** Every name with a meaning holds one of these, and most other names hold none. */
export const NAME_HINT =
  /pass|pwd|pw\b|psk|secret|cred|token|key|auth|cookie|card|cc_?n|bearer|jwt|otp|pin|pat\b|cv[vc]|ssn|sess|sig|sid\b|mnemonic|phrase|(?:security|recovery|backup|mfa|2fa|access|verification)[ _-]?(?:code|answer|number)|connection_?str|salt/i;

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Endings that leave the meaning as it is: `token_value`, `API_KEY_PROD`. */
const NEUTRAL =
  wordSet(`value values header pem hash b64 base64 hex raw plain plaintext text string str data json
  prod production staging dev test live old new current confirm confirmation again encrypted primary secondary`);

/** Endings that make it a fact about a secret: `secret_name`, `password_file`. */
const DESCRIPTIVE =
  wordSet(`name names id ids arn ref path paths file files dir url uri link endpoint type types kind
  policy length len min max count limit required enabled expiry expires expiration at date time age days ttl version
  label hint prompt field fields placeholder error errors message status strength rules format pattern regex provider
  manager store source helper method mode scheme scope scopes reset changed updated set stdin env var description
  scanning protection authentication user username email brand region host port question input santa`);

/** Words before `key` or `token` that leave no doubt. */
const GUARDING =
  wordSet(`api private priv access secret signing encryption decryption crypto session license licence
  ssh master auth account shared subscription app application admin service deploy webhook hmac aes jwt bearer refresh
  oauth client consumer server stream write role storage activation recovery preshared tls ssl gpg pgp rsa functions
  stripe openai anthropic gemini aws sendgrid twilio mailgun github slack datadog`);

const PLAIN_KEYS =
  wordSet(`sort partition primary foreign unique composite range hash row column index cache lookup
  idempotency dedup deduplication object s3 bucket file project issue space parent group routing message translation
  i18n locale config setting tag label field map meta public pub publishable host site hot modifier shortcut evaluated
  start next flag feature metric query search order`);

const PLAIN_TOKENS =
  wordSet(`page next prev previous continuation continue pagination paging cursor sync delta resume
  scroll start starting after before marker forward backward idempotency request cancellation max min num total input
  output prompt completion cached reasoning per eos bos pad unk sep cls mask stop design color unexpected base quote`);

const PLAIN_PASSES =
  wordSet(`boarding day season first second third last single multi render compiler must should
  will did test tests all high low band lounge guest ski bus gpio led map version`);

const PASSWORD = /(?:pass(?:word|wd|phrase|code|wort)|secret|credential)s?$|^(?:creds|mnemonic|psk)$/;
const SHORT_PASSWORD = /^(?:db|pg|my|user|admin|root|smtp|ssh|store|key|require|bind)?(?:pass|pwd|pw)$/;
const PHRASE = /(?:seed|recovery) phrase$|security answer$|(?:recovery|backup) codes?$/;
const CODE =
  /(?:^| )(?:pin|t?otp|cvv|cvc|ssn)s?(?: code| number)?$|(?:security|mfa|2 ?fa|access|verification) code$|social security number$/;
const CARD = /(?:card|(?:^| )cc) ?(?:number|num|no)s?$|(?:credit|debit) ?card$/;
const TOKEN = /^(?:authorization|cookies?|bearer|jwt|auth|basicauth|masterauth|sessid|[a-z]+sess(?:ion)?id)$/;
const UNSURE = /^(?:sig|signature|session|sid|pat)$/;

function wordsOf(name: string): string[] {
  return name
    .slice(-100)
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3 $2$4")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** Reads a name in snake, kebab, camel or upper case. */
export function meaningOf(name: string): Meaning | undefined {
  if (!NAME_HINT.test(name)) return undefined;
  if (/connection_?string$|[a-z]_salt$/i.test(name)) return "token";
  const words = wordsOf(name);
  while (words.length > 1 && isNeutral(words.at(-1) ?? "")) words.pop();
  const last = (words.pop() ?? "").replace(/(?<=[a-z])\d\d?$/, "");
  const before = words.at(-1) ?? "";
  const ending = `${words.slice(-2).join(" ")} ${last}`;

  if (CARD.test(ending)) return /gift|loyalty|library/.test(ending) ? "unsure" : "card";
  if (CODE.test(ending)) return PLAIN_PASSES.has(before) ? undefined : "code";
  if (PASSWORD.test(last) || PHRASE.test(ending)) return "password";
  if (SHORT_PASSWORD.test(last)) return PLAIN_PASSES.has(before) ? undefined : "password";
  if (TOKEN.test(last)) return before === "prior" ? undefined : "token";

  const [, joined, noun, plural] = /^(.*)(key|token)(s?)$/.exec(last) ?? [];
  const qualifier = joined || before;
  if (noun && GUARDING.has(qualifier)) return "token";
  if (noun === "token") return PLAIN_TOKENS.has(qualifier) ? undefined : plural ? "unsure" : "token";
  if (DESCRIPTIVE.has(last)) return undefined;
  if (words.some((word) => PASSWORD.test(word))) return "token";
  if (noun) return PLAIN_KEYS.has(qualifier) ? undefined : "unsure";
  return UNSURE.test(last) ? "unsure" : undefined;
}

const isNeutral = (word: string): boolean => NEUTRAL.has(word) || /^v?\d\d?$/.test(word);

/** Whether the name is that of a fact about a secret, such as the `type` or `username` beside a password. */
export const isDescriptive = (name: string): boolean => DESCRIPTIVE.has(wordsOf(name).at(-1) ?? "");

/** Paging cursors and long ids can look like a signed token or a card number. */
export function isCursorOrId(name: string): boolean {
  const words = wordsOf(name);
  if (words.at(-1) === "token") return PLAIN_TOKENS.has(words.at(-2) ?? "");
  return /(?:cursor|marker|next page|imei|tracking number|timestamp|(?<!card) id)$/.test(words.join(" "));
}
