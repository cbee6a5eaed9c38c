import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const file = fileURLToPath(new URL("usage.ts", import.meta.url));
const source = fileURLToPath(new URL("../../src", import.meta.url));

test("guarded tools and functions keep their types", () => {
  const program = ts.createProgram([file], {
    strict: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    paths: {
      "@rulebench/policy-core": [`${source}/index.ts`],
      "@rulebench/policy-core/*": [`${source}/*/index.ts`],
    },
  });
  const errors = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});
