import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { codeBlocks } from "../../../test/support/markdown.js";
import { play } from "./play.js";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

test.each([
  ["packages/scenarios/README.md", "examples/scenarios/refund.test.ts"],
  ["docs/plugins.md", "examples/plugin/shipping-rates.mjs"],
])("%s shows %s, which a test runs", (page, example) => expect(read(page)).toContain(read(example)));

test("the manual's mock set answers as the manual says", async () => {
  const set = JSON.parse(codeBlocks("docs/simulations.md", "json")[0]);
  const script = [["A-1042", "A-1042", "A-1042", "B-7"].map((order_id) => ["get_order", { order_id }])];
  const { seen } = await play({ mock_sets: [set] }, script);
  expect(seen).toEqual(["error: Try again.", { total: 80 }, { total: 80 }, "error: There is no such order."]);
});
