import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { PolicyDocument } from "@rulebench/policy-core";
import { readText } from "../input/files.js";
import { policyIn } from "../input/policy-file.js";
import { readCache, writeCache } from "./cache-files.js";

/** Few enough that moving projects about cannot fill the folder. Two policies may take turns in one. */
const SLOTS = 251;

const slotOf = (path: string): number =>
  Buffer.from(path).reduce((slot, byte) => (slot * 31 + byte) % SLOTS, 0);

/** Parsing and checking a policy is a hook's largest cost, so the result is kept until its text or the hook changes. */
export async function readCachedPolicy(file: string): Promise<PolicyDocument> {
  const text = await readText(file);
  const cacheFile = `${__filename}.policy-${slotOf(resolve(file))}.cache`;
  const source = Buffer.from(`${statSync(__filename).ctimeMs}\n${text}`);
  const cached = readCache(cacheFile, source);
  if (cached) return JSON.parse(cached.toString());
  const document = policyIn(file, text);
  writeCache(cacheFile, source, () => Buffer.from(JSON.stringify(document)), 0o600);
  return document;
}
