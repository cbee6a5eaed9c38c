import { hash, randomBytes } from "node:crypto";

export function newToken(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString("base64url")}`;
}

/** Tokens are random, so a fast hash protects them as well as a slow one would. */
export function hashToken(token: string): string {
  return hash("sha256", token);
}

export function daysFromNow(days: number): Date {
  return new Date(Date.now() + days * 24 * 60 * 60 * 1000);
}
