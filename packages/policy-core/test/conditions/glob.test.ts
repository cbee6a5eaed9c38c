import { compileGlob } from "@rulebench/policy-core";
import fc from "fast-check";
import { expect, test } from "vitest";

const textOf = (characters) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 7 });

test("any glob matches what the same regular expression does", () => {
  const property = fc.property(textOf("ab.***"), textOf("aab.*\n"), (pattern, text) => {
    const expression = new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", ".*")}$`, "s");
    expect(compileGlob(pattern)(text)).toBe(expression.test(text));
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
