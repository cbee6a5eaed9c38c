import { type Meaning, NAME_HINT, wordSet } from "./names.js";

/** What stands after a secret's name in settings, code and messages, and is no secret. */
const ORDINARY =
  wordSet(`true false null nil none undefined yes no on off n/a empty unset required optional enabled
  disabled include omit same-origin basic bearer digest oauth oauth2 read write string str number int bool boolean any
  unknown bytes text varchar object await new function async typeof return lambda not is the a an this that your must
  should cannot can will was has to for of in or and if please see use invalid incorrect wrong missing expired valid
  ok failed error denied approved pending reset changed updated hidden redacted masked visa mastercard amex`);

const PLACEHOLDER =
  /^(?:\[(?:masked|redacted|hidden|filtered)\]|[*•.…]+|x{3,}|X{3,}|<[a-z][a-z _-]*>|\$?\{\{[^{}]*\}\}|\$\{[\w.]+(?::\?[^}]*)?\}|\{[a-z_.]*\}|\$\([a-z]+ .*\)|%[a-z_]+%|%s|\$\d|\?)$/i;

/** Whether it only stands for a secret: `$TOKEN`, `<password>`, `****`, or what an earlier masking left. */
export function isPlaceholder(value: string): boolean {
  if (value === "" || (value.length <= 200 && PLACEHOLDER.test(value))) return true;
  return /^\$(?:env:)?[A-Za-z_]+\d?$/.test(value) && (NAME_HINT.test(value) || /^\$[A-Z]+_/.test(value));
}

export const isOrdinaryWord = (value: string): boolean =>
  value.length < 12 && ORDINARY.has(value.toLowerCase());

export const isPlainWord = (value: string): boolean => /^[A-Za-z][a-z]{0,15}$/.test(value);

const isPath = (value: string): boolean =>
  /^(?:~|\.\.?|[A-Z]:)?[/\\](?:$|[\w .@-]+[/\\]|[a-z]+$)[\w .@/\\-]*$/.test(value);

const isFileOrAddress = (value: string): boolean => /^[a-z]+:\/\/|\.[a-z]{2,4}$/.test(value) || isPath(value);

const UUID_OR_HASH = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{40}|[\da-f]{64})$/i;

/** A mixture of letters with digits or signs, which a word of a sentence is not. */
export function looksLikePassword(value: string): boolean {
  return value.length >= 6 && /[a-z]/i.test(value) && /[\d!@#$%^&*]/.test(value) && !isFileOrAddress(value);
}

/** Long, and made by a machine: somewhere it switches between letters and digits as names do not. */
export function looksRandom(value: string): boolean {
  if (value.length < 16 || !/^[\w+/=.~%:-]+$/.test(value) || isFileOrAddress(value)) return false;
  return value
    .slice(0, 200)
    .split(/[_.:-]/)
    .some((part) => part.length >= 8 && (part.match(/\d[A-Za-z]|[a-z][A-Z](?![a-z]{2})/g)?.length ?? 0) >= 2);
}

/** Whether a value that stands under a name of this meaning is a secret. */
export function isSecretUnder(name: string, meaning: Meaning, value: string): boolean {
  if (isPlaceholder(value) || isOrdinaryWord(value) || (/^\W{1,3}$/.test(value) && !/\p{L}/u.test(value)))
    return false;
  if (meaning === "unsure") {
    // A variable such as ACME_KEY is nearly always a credential, and a bare `key` nearly never.
    if (/^[A-Z\d_]+_(?:KEY|PAT)$/.test(name)) return value.length >= 6 && !isFileOrAddress(value);
    if (/^(?:keys?|session|sid)$/i.test(name) && UUID_OR_HASH.test(value)) return false;
    return looksRandom(value);
  }
  // The working folder, where a key is kept, a count of passed tests, and a currency.
  if (/^pwd$|key$|credentials$/i.test(name) && isPath(value) && !looksRandom(value.replaceAll("/", "")))
    return false;
  if (/^pwd$/i.test(name) && /^\/(?:home|Users|tmp|var|work|root)\b/.test(value)) return false;
  // What has parts is searched for its password instead.
  if (/string$/i.test(name) && /^connection/i.test(name) && /:\/\/|=.+;/.test(value)) return false;
  if (/^pass$/i.test(name) && /^\d{1,3}$/.test(value)) return false;
  return !(/token$/i.test(name) && /^(?:ETH|BTC|SOL|USD[CT]|DAI|0x[\da-fA-F]{40})$/.test(value));
}
