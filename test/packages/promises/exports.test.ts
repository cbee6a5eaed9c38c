import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { emptyProject } from "../support/project.js";
import { breaksOfExports, describeExports } from "./exports.mjs";

const RELEASED = `
  export interface Rule { id: string; effect: "allow" | "block"; note?: string; inner?: Rule[] }
  export interface Decision { allowed: boolean; by: "rule" | "default"; reason: string }
  export interface Policy { decide(tool: string): Promise<Decision> }
  export declare function compile(rules: Rule[], ask?: (question: { text: string }) => string | number): Policy;
  export declare function lint(policy: Policy): void;
`;

const BREAKS = [
  ["export declare function lint", "declare function lint", "lint is gone"],
  ["export interface Rule", "interface Rule", "Rule is gone"],
  ["note?: string;", "", "compile(…).1[].note is gone"],
  ["note?:", "note:", "compile(…).1[].note is now required"],
  ['"allow" | "block"', '"allow"', 'compile(…).1[].effect can no longer be "block"'],
  ["ask?:", "ask:", "compile(…).2 is now required"],
  ["tool: string", 'tool: "refund"', "compile().decide(…).1 can no longer be string"],
  ["reason: string", "reason?: string", "compile().decide()<>.reason may now be missing"],
  ["reason: string", "reason: string | null", "compile().decide()<>.reason may now be null"],
  ["Promise<Decision>", "Decision", "compile().decide() can no longer be Promise"],
  ["{ text: string }", "{ words: string }", "compile(…).2(…).1.text is gone"],
  ["string | number", "string", "compile(…).2() can no longer be number"],
].map(([from, to, message]) => ({ from, to, message }));

const ADDITIONS = [
  ["void;", "void; export declare const VERSION: string;"],
  ["note?: string;", "note?: string; owner?: string;"],
  ["id: string", "id?: string | number"],
  ['"block"', '"block" | "ask"'],
  ['"default"', '"default" | "grant"'],
  ["reason: string", "reason: string; revision: number"],
  ["Policy {", "Policy { size: number;"],
  ["policy: Policy): void", "policy: Policy, strict?: boolean): string[]"],
  ["{ text: string }", "{ text: string; id: number }"],
].map(([from, to]) => ({ from, to }));

const project = emptyProject();
const samples = [{ from: "", to: "" }, ...BREAKS, ...ADDITIONS];
const described = new Map();

beforeAll(() => {
  for (const sample of samples) {
    project.write("sample.d.ts", `${RELEASED.replace(sample.from, sample.to)} export {};`);
    described.set(sample, describeExports({ sample: join(project.folder, "sample.d.ts") }, ["lib.es5.d.ts"]));
  }
});
afterAll(project.remove);

const breaksAfter = (sample) => breaksOfExports(described.get(samples[0]), described.get(sample));

test.for(BREAKS)("a break of the exports is noticed: $message", (sample) => {
  expect(breaksAfter(sample)).toContain(`sample ${sample.message}`);
});

test.for(ADDITIONS)("an addition to the exports is allowed: $to", (sample) => {
  expect(described.get(sample)).not.toEqual(described.get(samples[0]));
  expect(breaksAfter(sample)).toEqual([]);
});
