import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { startModelServer, verdict } from "../../test/support/model-server.js";

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));
const read = (file) => readFileSync(pathOf(file), "utf8");

test("the ten-line example prints the model's verdict and the checked line", async () => {
  const model = await startModelServer(
    verdict("DENY", { locations: [{ start_line: 9, snippet: "password" }] }),
  );
  onTestFinished(model.close);
  const { stdout } = await promisify(execFile)(process.execPath, [pathOf("judge.mjs")], { env: model.env() });
  expect(stdout).toBe("DENY Scripted DENY.\nline 1: password\n");
});

test("the docs show these examples as they are", () => {
  expect(read("../../packages/rule-eval/README.md")).toContain(read("judge.mjs"));
  expect(read("../../docs/judging-in-ci.md")).toContain(read("rules.yaml"));
});
