const ANYWHERE = /(^| )(password|passwd|passphrase|secret|credential)s?( |$)/;

// Only as the last words: `token_limit` and `cookie_banner` hold no secret.
const AT_THE_END =
  /(token|password|secret|(api|private|access|signing|encryption|session|license|ssh) ?key|authorization|cookie|card ?number|connection ?string|(^| )(auth|bearer|jwt|otp|pin|cvv|cvc|ssn))s?( (value|header|pem|\d+))?$/;

// Every secret key holds one of these, and most other keys hold none.
const QUICK_LOOK =
  /pass|secret|credential|token|key|auth|cookie|card|connection|bearer|jwt|otp|pin|cv[vc]|ssn/i;

/** Whether a key's name says that its value is a secret, in snake, kebab or camel case. */
export function looksSecret(key: string, value: unknown): boolean {
  if (value === null || value === undefined || typeof value === "boolean" || !QUICK_LOOK.test(key))
    return false;
  const words = key
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/[^A-Za-z\d]+/g, " ")
    .trim()
    .toLowerCase();
  // `max_tokens: 500` is a count.
  if (typeof value === "number" && words.endsWith("tokens")) return false;
  return ANYWHERE.test(words) || AT_THE_END.test(words);
}

/** Models often send an object as JSON text, which a walk over keys would not look into. */
export function isJsonWithSecret(text: string): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  for (const [, key = "", start] of text.matchAll(/"([^"\\]{1,100})"\s*:\s*(["\d[{])/g)) {
    if (looksSecret(key, /\d/.test(start ?? "") ? 0 : "")) return true;
  }
  return false;
}
