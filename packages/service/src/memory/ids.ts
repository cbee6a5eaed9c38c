import { hash } from "node:crypto";
import type { Place } from "@rulebench/policy-core";

export const digest = (text: string): string => hash("sha256", text, "hex").slice(0, 32);

export const placeIdOf = ({ memory, scope }: Place): string => digest(`${memory.signature}\n${scope}`);

export function keyColumns(key: string | null): { key: string; key_id: string } {
  const text = JSON.stringify(key);
  return { key: text, key_id: digest(text) };
}

/** Entries count while they are newer than this. */
export const sinceOf = ({ memory: { withinMs } }: Place, now: number): number =>
  withinMs === undefined ? Number.MIN_SAFE_INTEGER : now - withinMs;
