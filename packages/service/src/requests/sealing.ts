import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { Caller } from "./caller.js";

/** Under a symbol, so that no reply, job or log that holds a caller holds the key. */
const KEY = Symbol("key");
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** For callers that bring no key. What it seals can be opened in this process alone. */
const PROCESS_KEY = randomBytes(32);

/** Lets `seal` use the key that the caller sent, of which the database holds only a hash. */
export function withKey(caller: Caller, key: string): Caller {
  return Object.assign({}, caller, { [KEY]: key });
}

function keyFor(purpose: string, caller: Caller & { [KEY]?: string }): Buffer {
  return createHmac("sha256", caller[KEY] ?? PROCESS_KEY)
    .update(purpose)
    .digest();
}

/** Equal for the same text and key in any process. The text cannot be guessed from the database alone. */
export const keyedDigest = (caller: Caller, text: string): string =>
  createHmac("sha256", keyFor("digests", caller)).update(text).digest("base64url");

/** Encrypts a text so that any process can open it for this caller's key, and nobody from the database alone. */
export function seal(caller: Caller, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor("sealing", caller), nonce);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([nonce, body, cipher.getAuthTag()]).toString("base64");
}

/** Undefined if it was sealed for another key. */
export function unseal(caller: Caller, sealed: string): string | undefined {
  const bytes = Buffer.from(sealed, "base64");
  try {
    const cipher = createDecipheriv(CIPHER, keyFor("sealing", caller), bytes.subarray(0, NONCE_BYTES));
    cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]).toString();
  } catch {
    return undefined;
  }
}
