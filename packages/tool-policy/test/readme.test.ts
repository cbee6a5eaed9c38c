import * as toolPolicy from "@rulebench/tool-policy";
import { expect, test } from "vitest";
import { codeBlocks } from "../../../test/support/markdown.js";

test("the README's example prints what its comments say", () => {
  const [example] = codeBlocks("packages/tool-policy/README.md", "js");
  const body = example.replace(/import (\{.*?\}) from "@rulebench\/tool-policy"/s, "const $1 = toolPolicy");
  const printed = [];
  new Function("toolPolicy", "console", body)(toolPolicy, { log: (line) => printed.push(`// ${line}`) });
  expect(printed).toEqual(example.match(/^\/\/ .*/gm));
});
