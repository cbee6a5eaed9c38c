import { posix } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { resultOf } from "../support/calls.js";

const [YES, NO, UNKNOWN] = ["matched", "not_matched", "unknown"];
const within = (value, file, cwd) => resultOf({ path: "file", op: "path_within", value }, { file }, { cwd });

test.each([
  ["/repo/src", undefined, YES],
  ["/repo/src/", undefined, YES],
  ["//repo/./src//a/../b", undefined, YES],
  ["/../../repo/src/a", undefined, YES],
  ["/repo/src/..a", undefined, YES],
  ["/repo/src/../notes.md", undefined, NO],
  ["/repo/src-old/a", undefined, NO],
  ["/repo", undefined, NO],
  ["src/a", "/repo", YES],
  [".", "/repo/src", YES],
  ["../src/a", "/repo/docs/", YES],
  ["a/../../b", "/repo/src", NO],
  ["/etc/hosts", "/repo/src", NO],
  ["src/a", undefined, UNKNOWN],
  ["src/a", "repo", UNKNOWN],
  ["~/a", "/repo/src", UNKNOWN],
  ["~root", "/repo/src", UNKNOWN],
  ["", "/repo/src", UNKNOWN],
  ["file:///etc/hosts", "/repo/src", UNKNOWN],
  ["..\\..\\etc", "/repo/src", UNKNOWN],
  ["/etc/hosts\0/../../repo/src/a", undefined, UNKNOWN],
])("%j from %j is within /repo/src: %s", (file, cwd, expected) => {
  expect(within(["/other", "/repo/src/"], file, cwd)).toBe(expected);
});

test.each([
  ["c:/REPO/src\\a.ts", undefined, YES],
  ["src\\a.ts", "C:\\Repo", YES],
  ["..\\..\\Windows", "C:\\Repo\\src", NO],
  ["D:\\Repo\\src", undefined, NO],
  ["C:src", "C:\\Repo", UNKNOWN],
  ["\\Repo\\src", "C:\\Repo", UNKNOWN],
  ["/Repo/src", "C:\\Repo", UNKNOWN],
  ["\\\\server\\share", undefined, UNKNOWN],
  ["C:\\Repo\\src.\\a", undefined, UNKNOWN],
  ["C:\\REPO~1\\src", undefined, UNKNOWN],
])("on Windows, %j from %j is within C:\\Repo\\src: %s", (file, cwd, expected) => {
  expect(within(["C:\\Repo\\src"], file, cwd)).toBe(expected);
});

test("the root holds everything, and an accent may be spelt either way", () => {
  expect(within(["/"], "/etc")).toBe(YES);
  expect(within(["/caf\u00e9"], "/cafe\u0301/menu")).toBe(YES);
});

test("paths resolve as Node resolves them", () => {
  const path = fc
    .array(fc.constantFrom("a", "b", "ab", ".", "..", "...", ""), { minLength: 2, maxLength: 7 })
    .map((names) => names.join("/"));
  fc.assert(
    fc.property(path, (file) => {
      const isInside = `${posix.resolve("/a/b", file)}/`.startsWith("/a/b/");
      expect(within(["/a/b"], file, "/a/b")).toBe(isInside ? YES : NO);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["https://example.com/a?b#c", YES],
  ["HTTP://EXAMPLE.com:8080", YES],
  ["https://example.com./", YES],
  ["https://user:word@example.com", YES],
  ["https://ex%61mple.com", YES],
  ["ssh://git@Example.COM/repo", YES],
  ["https://a.b.example.org", YES],
  ["https://xn--bcher-kva.example", YES],
  ["http://0xc0.0.2.1/", YES],
  ["http://[2001:db8:0::1]:80/", YES],
  ["https://example.org", NO],
  ["https://www.example.com", NO],
  ["https://notexample.org", NO],
  ["https://example.com.example.net", NO],
  ["https://example.com@example.net", NO],
  ["https://example.net/example.com", NO],
  ["https://example.net\\@example.com", NO],
  ["https://example.net#@example.com", NO],
  ["example.com/a", UNKNOWN],
  ["example.com:8080/a", UNKNOWN],
  ["//example.com", UNKNOWN],
  ["mailto:a@example.com", UNKNOWN],
  ["file:///etc/hosts", UNKNOWN],
  ["", UNKNOWN],
])("the host of %j is listed: %s", (url, expected) => {
  const value = ["Example.com", "*.example.org", "bücher.example", "192.0.2.1", "[2001:db8::1]"];
  expect(resultOf({ path: "url", op: "host_in", value }, { url })).toBe(expected);
});

test("a URL of any shape is listed only if a request for it would go to a listed host", () => {
  const pieces = ["example.com", "EXAMPLE.org", "a.", "net", ...".@:/\\#? \t[]。", "%2e", "%40", "80"];
  const urls = fc
    .tuple(
      fc.constantFrom("https://", "http:", "HTTP:\\\\", ""),
      fc.array(fc.constantFrom(...pieces), { maxLength: 5 }),
    )
    .map(([scheme, rest]) => scheme + rest.join(""));
  const condition = { path: "url", op: "host_in", value: ["example.com", "*.example.org"] };
  let listed = 0;
  for (const url of fc.sample(urls, { seed: 1, numRuns: 5000, unbiased: true })) {
    const host = URL.canParse(url) ? new URL(url).hostname : "";
    const isListed = /^(example\.com|.*\.example\.org)\.?$/.test(host);
    expect([url, resultOf(condition, { url }) === YES]).toEqual([url, isListed]);
    if (isListed) listed++;
  }
  expect(listed).toBeGreaterThan(50);
});
