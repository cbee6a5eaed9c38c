import { Type } from "@sinclair/typebox";
import { v7 } from "uuid";

// Years up to 6429, which the database and `Date` both hold.
const PATTERN = /^[0-7][0-9a-f]{7}-[0-9a-f]{4}-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/;

export const CallId = Type.String({
  pattern: PATTERN.source,
  "x-expected": "a version 7 UUID in lower case",
});

export const isCallId = (text: string): boolean => PATTERN.test(text);

let seq = 0;

/** In the order of their making. Left to itself, `v7` would stay ahead of a clock that had once been wrong. */
export const newCallId = (): string => v7({ msecs: Date.now(), seq: seq++ });

export function timeOfCallId(id: string): string {
  return new Date(Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16)).toISOString();
}

/** Sorts before every id made at or after `milliseconds`, and after every earlier one. */
export function firstIdAt(milliseconds: number): string {
  const hex = Math.max(0, milliseconds).toString(16).padStart(12, "0");
  return `${hex.slice(0, 8)}-${hex.slice(8)}-0000-0000-000000000000`;
}
