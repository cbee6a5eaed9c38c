import fc from "fast-check";
import { expect, test } from "vitest";
import { compilePathGlob } from "../../src/rules/path-glob.js";

const PIECES = {
  a: "a",
  b: "b",
  ".": "\\.",
  "?": "[^/]",
  "a*": "a[^/]*",
  "*b": "[^/]*b",
  "{a,b.}": "(a|b\\.)",
};

test("any scope's glob matches the paths that the same regular expression does", () => {
  const name = fc.array(fc.constantFrom(...Object.keys(PIECES)), { minLength: 1, maxLength: 2 });
  const glob = fc.array(fc.oneof(name, fc.constant("**")), { minLength: 1, maxLength: 4 });
  const path = fc.array(fc.constantFrom("a", "b", "ab", "b.", "a.b"), { minLength: 1, maxLength: 4 });
  const property = fc.property(glob, path, (names, folders) => {
    const expression = names.map((each) =>
      each === "**" ? "([^/]+/)*" : `${each.map((piece) => PIECES[piece]).join("")}/`,
    );
    const matches = compilePathGlob(`/${names.map((each) => [each].flat().join("")).join("/")}`);
    expect(matches(folders.join("/"))).toBe(
      new RegExp(`^${expression.join("")}$`).test(`${folders.join("/")}/`),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
