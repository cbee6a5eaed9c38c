import { judge, rowsOfLocations } from "@rulebench/rule-eval";
import { expect, test } from "vitest";
import { judging, newFileDiff } from "../scripted.js";

const diff = `--- a/src/pay.js
+++ b/src/pay.js
@@ -10,4 +10,6 @@ function charge(card) {
   log(card);
-  verify(card);
+  send(card,
+    amount);
+  log(card);
   return true;
 }
${newFileDiff("src/other.js", ["start();", "eval(text);"])}`;

const locate = async (claim, code = diff, verdict = "DENY") =>
  (await judge(judging({ verdict, locations: [claim] }), { statement: "Any." }, { code })).locations;
const pay = (start_line, end_line, snippet) => ({ file_path: "src/pay.js", start_line, end_line, snippet });

test("a true location is kept as it is", async () => {
  const claim = { ...pay(11, 12, "send(card,"), function_name: "charge" };
  expect(await locate(claim)).toEqual([claim]);
});

test.each([
  ["a wrong line", pay(99, 99, "return true;"), pay(14, 14, "return true;")],
  ["a wrong file", { ...pay(1, 1, "send("), file_path: "made/up.js" }, pay(11, 11, "send(")],
  ["the wrong one of two files", pay(2, 2, "eval(text)"), { file_path: "src/other.js", start_line: 2 }],
  ["a re-wrapped snippet", pay(1, 1, "send(card, amount);"), pay(11, 12, "  send(card,\n    amount);")],
  ["a snippet with its number", pay(13, 13, "+   13 |   log(card);"), pay(13, 13, "  log(card);")],
  ["a repeated snippet, to the changed line", pay(9, 9, "log(card)"), pay(13, 13, "log(card)")],
  ["a removed line, to where it stood", pay(0, 0, "verify(card)"), pay(11, 11, "verify(card)")],
  ["no snippet and too long a range", pay(14, 90, ""), pay(14, 15, "  return true;\n}")],
  ["an invented function", { ...pay(13, 13, "log"), function_name: "refund" }, { function_name: null }],
])("%s is corrected", async (_name, claim, expected) => {
  expect(await locate(claim)).toMatchObject([expected]);
});

test.each([
  ["an invented snippet", pay(11, 11, "steal(card)")],
  ["a line that is not shown", pay(3, 3, "")],
  ["a file that is not there", { ...pay(11, 11, ""), file_path: "made/up.js" }],
])("%s is dropped", async (_name, claim) => {
  expect(await locate(claim)).toEqual([]);
});

test("an ALLOW has no locations", async () => {
  expect(await locate(pay(11, 11, "send("), diff, "ALLOW")).toEqual([]);
});

test("a bare snippet's lines count from its top, blank ones too", async () => {
  const found = await locate(
    { file_path: "main.js", start_line: 1, snippet: "eval(x)" },
    "\nstart();\neval(x);",
  );
  expect(found).toMatchObject([{ file_path: "snippet", start_line: 3, end_line: 3 }]);
});

test("locations map back to the rows of the pasted text", async () => {
  const locations = [...(await locate(pay(11, 12, "send("))), ...(await locate(pay(0, 0, "verify(card)")))];
  expect(rowsOfLocations(diff, locations)).toEqual([5, 6, 7]);
});
