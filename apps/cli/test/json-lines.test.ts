import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readJsonLines } from "../src/input/json-lines.js";
import { splitLines, TOO_LONG } from "../src/input/lines.js";
import { folderWith } from "./support/rulebench.js";

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

test("bytes give the same lines wherever they are cut into chunks", async () => {
  const chunk = fc.string({ unit: fc.constantFrom(..."ab\r\n"), maxLength: 6 });
  const property = fc.asyncProperty(fc.array(chunk), async (chunks) => {
    const expected = chunks.join("").split("\n");
    if (expected.at(-1) === "") expected.pop();
    const lines = await all(
      splitLines(
        chunks.map((text) => Buffer.from(text)),
        4,
      ),
    );
    expect(lines.map((line) => (line === TOO_LONG ? line : line.toString()))).toEqual(
      expected.map((line) => (line.length > 4 ? TOO_LONG : line)),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("among lines of any bytes, each good line is read, under its own number", async () => {
  const good = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.stringify(value));
  const noise = fc.uint8Array().map((bytes) => bytes.filter((byte) => byte !== 10));
  const lines = fc.sample(fc.oneof(good, noise), { seed: 1, numRuns: 3000 });
  const bytes = lines.flatMap((line, index) => [Buffer.from(line), Buffer.from(index % 3 ? "\n" : "\r\n")]);
  const file = join(folderWith({ "calls.jsonl": Buffer.concat(bytes) }), "calls.jsonl");

  const read = new Map((await all(readJsonLines(file))).map((entry) => [entry.line, entry]));
  lines.forEach((text, index) => {
    const line = index + 1;
    if (typeof text === "string") expect(read.get(line)).toEqual({ line, value: JSON.parse(text) });
    else expect(read.has(line)).toBe(Buffer.from(text).toString().trim() !== "");
  });
});

test.each([
  ["```jsonl\n{}\n", "code fence"],
  ["// Exported today\n{}\n", "no comments"],
  ["{}\r{}\r", "CR alone"],
])("a file that starts %j is told the cause", async (text, cause) => {
  const [first] = await all(readJsonLines(join(folderWith({ "calls.jsonl": text }), "calls.jsonl")));
  expect(first).toEqual({ line: 1, problem: expect.stringContaining(cause) });
});
