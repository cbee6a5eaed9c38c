import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  builtIns,
  callPluginTool,
  createOutbound,
  listPluginTools,
  loadPlugins,
} from "@rulebench/connectors";
import { describe, expect, onTestFinished, test } from "vitest";

const example = fileURLToPath(new URL("../../../../examples/plugin/shipping-rates.mjs", import.meta.url));
const plugins = [builtIns, ...(await loadPlugins([example]))];
const pluginOf = (id) => plugins.find((plugin) => plugin.id === id);

function instance(id, config) {
  const records = [];
  const context = {
    outbound: createOutbound({}),
    signal: new AbortController().signal,
    saveRecord: async (record) => `record-${records.push(record)}`,
  };
  return { records, call: (tool, params) => callPluginTool(pluginOf(id), { tool, params, config }, context) };
}

describe("an operator's plugin", () => {
  test("is loaded from its file and runs", async () => {
    const { call } = instance("shipping_rates", { price_per_kg: 4 });
    expect(await call("quote_shipping", { kg: 2.5 })).toEqual({ price: 12 });
  });

  test("never sees a configuration or an input that does not fit its schemas", async () => {
    await expect(instance("shipping_rates", {}).call("quote_shipping", { kg: 1 })).rejects.toThrow(
      "price_per_kg",
    );
    const { call } = instance("shipping_rates", { price_per_kg: 4 });
    await expect(call("quote_shipping", { kg: "2" })).rejects.toThrow("kg must be number");
    await expect(call("book", {})).rejects.toThrow("no tool called book");
  });

  test("must say what each tool does to data", async () => {
    const plugin = {
      ...pluginOf("shipping_rates"),
      tools: () => [{ name: "a", description: "", input_schema: {} }],
    };
    await expect(listPluginTools(plugin, { price_per_kg: 1 })).rejects.toThrow("effect");
  });

  test.each([
    ["export const plugin = {}", "default export is not valid"],
    ["export default { id: 'a', name: 'A', description: '', config_schema: {} }", "tools and run"],
    [
      "export default { id: 'form', name: 'A', description: '', config_schema: {}, tools() {}, run() {} }",
      "taken",
    ],
  ])("is refused with its file and the cause: %s", async (source, cause) => {
    const folder = mkdtempSync(join(tmpdir(), "rulebench-plugin-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "mine.mjs"), source);
    await expect(loadPlugins([join(folder, "mine.mjs")])).rejects.toThrow(new RegExp(`mine.mjs.*${cause}`));
  });
});

describe("the table lookup", () => {
  const lookUp = (csv) =>
    instance("table_lookup", { description: "", csv }).call("look_up_rows", {
      column: "city",
      value: " PARIS",
    });

  test.each([
    ["city\thours\nRome\t\n\t1\nParis\t9, to 5"],
    ["city;hours;\nParis;9, to 5;"],
    ['city,hours\nParis,"9, to 5"\nLyon,8 to 4'],
    ['\uFEFFcity, hours\r\n\r\nParis ,"9, to 5"\nLyon,8 to 4\r\n\r\n'],
  ])("finds rows in any letter case in %j", async (csv) => {
    expect(await lookUp(csv)).toEqual({ rows: [{ city: "Paris", hours: "9, to 5" }], truncated: false });
  });

  test("says when it left rows out", async () => {
    const answer = await lookUp(`city\n${"Paris\n".repeat(51)}`);
    expect([answer.rows.length, answer.truncated]).toEqual([50, true]);
  });

  test.each([
    ["", "empty"],
    ["city,city\na,b", "Column 2"],
    ["city,hours\nParis", "line 2"],
  ])("refuses the table %j", (csv, cause) => expect(lookUp(csv)).rejects.toThrow(cause));
});

test("the document search gives the best passage first, and nothing for unrelated words", async () => {
  const documents = [
    { title: "Delivery", text: "Parcels leave within a day.\r\n\r\nDelivery is free over 50 euros." },
    { title: "Returns", text: "Refunds take five days to reach your card." },
  ];
  const { call } = instance("document_search", { description: "", documents });
  const { passages } = await call("search_documents", { query: "free delivery" });
  expect(passages[0]).toEqual({ title: "Delivery", text: "Delivery is free over 50 euros." });
  expect(await call("search_documents", { query: "refund" })).toEqual({ passages: [documents[1]] });
  expect(await call("search_documents", { query: "zebra" })).toEqual({ passages: [] });
});

test("a form is stored only when its required fields are filled", async () => {
  const { call, records } = instance("form", {
    title: "Callback",
    fields: [{ name: "phone", required: true }],
  });
  await expect(call("submit_form", {})).rejects.toThrow("phone");
  expect(await call("submit_form", { phone: "555" })).toEqual({ submission_id: "record-1" });
  expect(records).toEqual([{ kind: "form", title: "Callback", data: { phone: "555" } }]);
});

test("a reminder needs a time that means the same on every server", async () => {
  const { call, records } = instance("reminder", {});
  for (const due_at of ["tomorrow", "2030-05-17T09:00", "2030-13-17T09:00Z"]) {
    await expect(call("set_reminder", { text: "Call back", due_at })).rejects.toThrow("offset");
  }
  await call("set_reminder", { text: "Call back", due_at: "2030-05-17T09:00:00+02:00" });
  expect(records).toMatchObject([{ title: "Call back", due_at: "2030-05-17T07:00:00.000Z" }]);
});

test("an escalation is stored for its team", async () => {
  const { call, records } = instance("escalation", { team: "Billing" });
  await call("escalate", { summary: "Charged twice" });
  expect(records).toMatchObject([{ title: "Charged twice", data: { team: "Billing", priority: "normal" } }]);
});

test("the built-in clock answers in a time zone", async () => {
  const { call } = instance("built_in", {});
  expect((await call("current_time", { time_zone: "Asia/Tokyo" })).local).toContain("GMT+9");
  await expect(call("current_time", { time_zone: "Atlantis" })).rejects.toThrow("time zone");
});
