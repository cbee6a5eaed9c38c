import { expect, test } from "vitest";
import { folderWith, rulebench } from "../support/rulebench.js";

const bare = { version: 1, default: "allow", rules: [] };

test("diff names a removed redaction and fails, though no effect changes", async () => {
  const cwd = folderWith({
    "old.json": JSON.stringify({ ...bare, redact: [{ id: "keys", find: ["secrets"] }] }),
    "new.json": JSON.stringify(bare),
  });
  const { code, stdout } = await rulebench(["diff", "old.json", "new.json"], { cwd });
  expect(stdout).toMatch(/The redaction keys is removed\.\s+Different: .* redaction changes/);
  expect(code).toBe(1);
});
