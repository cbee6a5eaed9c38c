import { readFileSync } from "node:fs";
import * as toolPolicy from "@rulebench/tool-policy";
import { expect, test } from "vitest";

test("the README's example prints what its comments say", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(new URL("../README.md", import.meta.url), "utf8"));
  const body = example.replace(/import (\{.*?\}) from "@rulebench\/tool-policy"/s, "const $1 = toolPolicy");
  const printed = [];
  new Function("toolPolicy", "console", body)(toolPolicy, { log: (line) => printed.push(`// ${line}`) });
  expect(printed).toEqual(example.match(/^\/\/ .*/gm));
});
