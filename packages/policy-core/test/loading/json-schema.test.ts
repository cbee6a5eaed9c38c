import { readFileSync } from "node:fs";
import { compilePolicy, loadPolicy, OPERATORS } from "@rulebench/policy-core";
import {
  ExplanationSchema,
  PolicyDocumentSchema,
  policyFileSchema,
  ToolCallSchema,
} from "@rulebench/policy-core/schemas";
import Ajv from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as any from "../support/arbitraries.js";

const shipped = JSON.parse(readFileSync(new URL("../../policy.schema.json", import.meta.url), "utf8"));
const ajv = new Ajv({ strictTypes: false });
const DOCUMENTS = fc.sample(any.policyDocument(1, 2), { seed: 1, numRuns: 400 });

const KEYS =
  "version default rules id name effect enabled targets subjects sources conditions tool agent path op value value_from not match required at_least classifier odd".split(
    " ",
  );
const VALUES = [
  undefined,
  undefined,
  null,
  true,
  0,
  1,
  1.5,
  "",
  "*",
  "BLOCK",
  "Mcp",
  "ALL",
  "a[*]",
  "user.id",
  [],
  {},
  ["a"],
  [1, "a"],
  [{}],
  { at_least: 2 },
  ...OPERATORS,
];

/** What JSON Schema cannot see: the inside of a path, pattern, folder or host, and what user.id suits. */
const BEYOND_SCHEMA =
  /is not a path|RE2|absolute folder|is not a host|user\.id is a string|already used|matches no (tool|pack)/;

const containersOf = (value) =>
  typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(containersOf)] : [];

function mutate(document, [container, key, value, isOwnKey]) {
  const copy = structuredClone(document);
  const containers = containersOf(copy);
  const target = containers[container % containers.length];
  const keys = isOwnKey || Array.isArray(target) ? Object.keys(target) : KEYS;
  target[keys[key % keys.length] ?? 0] = value;
  return JSON.parse(JSON.stringify(copy));
}

test("policy.schema.json is current (`npm run schema` in the package rewrites it)", () => {
  expect(shipped).toEqual(policyFileSchema());
});

test("the JSON Schema and the loader accept the same documents, and what loads also compiles", () => {
  const fits = ajv.compile(shipped);
  const fitsWhenStored = ajv.compile(PolicyDocumentSchema);
  const mutations = fc.sample(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...VALUES), fc.boolean()), {
    seed: 2,
    numRuns: 12_000,
    unbiased: true,
  });
  const disagreements = [];
  let accepted = 0;
  for (const document of [
    ...DOCUMENTS,
    ...mutations.map((mutation, index) => mutate(DOCUMENTS[index % DOCUMENTS.length], mutation)),
  ]) {
    const { ok, problems } = loadPolicy(document);
    if (ok)
      accepted += Number(
        fitsWhenStored(compilePolicy(document).document) || expect.fail(JSON.stringify(document)),
      );
    if (fits(document) !== ok && !problems?.every(({ message }) => BEYOND_SCHEMA.test(message)))
      disagreements.push({ document, problems });
  }
  expect(disagreements.slice(0, 2)).toEqual([]);
  expect(accepted).toBeGreaterThan(DOCUMENTS.length * 2);
});

test("calls and explanations fit their schemas", () => {
  const [fitsCall, fitsExplanation] = [ToolCallSchema, ExplanationSchema].map((schema) =>
    ajv.compile(schema),
  );
  fc.sample(any.call, { seed: 3, numRuns: DOCUMENTS.length }).forEach((call, index) => {
    const policy = compilePolicy(DOCUMENTS[index]);
    expect([fitsCall(policy.resolve(call)), fitsExplanation(policy.explain(call))]).toEqual([true, true]);
  });
});
