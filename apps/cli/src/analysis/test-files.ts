import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isObject } from "@rulebench/policy-core";
import { loadPolicyTests, type PolicyTest } from "@rulebench/policy-core/analysis";
import { nameOf, readText, STANDARD_INPUT } from "../input/files.js";
import { loadText } from "./inputs.js";

export type PlacedTest = PolicyTest & { readonly file: string; readonly line?: number };

/** Marks a file that only pull writes, so that it never replaces one that a person wrote. */
export const WRITTEN_BY_PULL =
  "# Written by `rulebench pull`, which will replace it. Keep your own edits in another file.";

export const isWrittenByPull = async (file: string): Promise<boolean> =>
  (await readText(file)).startsWith(WRITTEN_BY_PULL);

const isEmpty = (data: unknown): boolean => isObject(data) && Array.isArray(data.tests) && !data.tests.length;

/** A file with no tests is a mistake, unless it is pull's copy from a workspace that has none yet. */
export async function readTestFiles(files: readonly string[]): Promise<PlacedTest[]> {
  const lists: PlacedTest[][] = [];
  for (const file of files) {
    const text = await readText(file);
    const { value, locate } = loadText<PolicyTest[]>(file, text, (data) =>
      text.startsWith(WRITTEN_BY_PULL) && isEmpty(data) ? { ok: true, value: [] } : loadPolicyTests(data),
    );
    lists.push(
      value.map((each, index) => ({ ...each, file: nameOf(file), line: locate(`tests[${index}]`).line })),
    );
  }
  return lists.flat();
}

/** The `NAME.tests.yaml` files in a policy's folder, but for those of another policy there, and pull's copies. */
export async function testFilesBeside(policyFile: string): Promise<string[]> {
  if (policyFile === STANDARD_INPUT) return [];
  const folder = dirname(policyFile);
  const names = (await readdir(folder)).filter((name) => /\.(ya?ml|json)$/i.test(name)).sort();
  const stemOf = (name: string): string => name.replace(/\.\w+$/, "");
  const others = new Set(names.map(stemOf));
  others.delete(stemOf(basename(policyFile)));
  const files: string[] = [];
  for (const name of names) {
    const match = /^(?:(.*)[._-])?tests?$/i.exec(stemOf(name));
    const file = join(folder, name);
    if (!match || name === basename(policyFile) || others.has(match[1] ?? "")) continue;
    if (/^\s*"?tests"?\s*:|[{,]\s*"tests"\s*:/m.test(await readText(file)) && !(await isWrittenByPull(file)))
      files.push(file);
  }
  return files;
}
