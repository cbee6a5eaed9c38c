import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeJunit } from "../src/reports/junit.js";
import { folderWith } from "./support/rulebench.js";

test("a report counts each kind of result, and users' text stays text", async () => {
  const file = join(folderWith(), "report.xml");
  const cases = [
    { name: "passes", seconds: 0.25 },
    { name: '"><b>&', problem: { kind: "failure", message: "a\nb", details: "]]>\n\u0000\ud800😀" } },
    { name: "breaks", problem: { kind: "error", message: "No model" } },
  ];
  await writeJunit(file, [{ name: "rules", cases }]);
  expect(readFileSync(file, "utf8")).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" errors="1">
  <testsuite name="rules" tests="3" failures="1" errors="1" skipped="0">
    <testcase classname="rules" name="passes" time="0.250"/>
    <testcase classname="rules" name="&#34;&#62;&#60;b&#62;&#38;">
      <failure message="a&#10;b">]]&#62;
\\u0000\\ud800😀</failure>
    </testcase>
    <testcase classname="rules" name="breaks">
      <error message="No model"></error>
    </testcase>
  </testsuite>
</testsuites>
`);
});
