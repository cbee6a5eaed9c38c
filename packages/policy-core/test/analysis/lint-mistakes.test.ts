import { readFileSync } from "node:fs";
import { compilePolicy } from "@rulebench/policy-core";
import { lintPolicy } from "@rulebench/policy-core/analysis";
import { describe, expect, it } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";
import { allowWhen, is, policyOf, when } from "./support/policies.js";

const refund = {
  name: "refund",
  pack: "stripe",
  input_schema: {
    type: "object",
    required: ["charge", "items", "status", "tags"],
    $defs: {
      item: {
        type: "object",
        required: ["sku"],
        properties: { sku: { type: "string" }, parts: { type: "array", items: { $ref: "#/$defs/item" } } },
      },
    },
    properties: {
      charge: { anyOf: [{ type: "string" }, { type: "null" }] },
      amount: { type: "integer" },
      force: { type: "boolean", default: false },
      status: { enum: ["open", "closed"] },
      tags: { type: "array", items: { type: "string" } },
      items: { type: "array", items: { $ref: "#/$defs/item" } },
      metadata: { type: "object" },
    },
  },
};
const tools = [refund, { name: "send_email", pack: "mail" }];

const lint = (rule, fallback = "block") =>
  lintPolicy(policyOf([rule], fallback), { tools, groups: ["support"] });
const onRefund = (...conditions) => ({ targets: [{ tool: "refund" }], conditions });
const ANY = { match: "any" };

describe("a name that the catalog does not know is reported with the nearest one", () => {
  it.each([
    [{ targets: [{ tool: "refnud" }] }, "unknown_tool", "targets[0].tool", "refund"],
    [{ targets: [{ tool: "Send_*" }] }, "unknown_tool", "targets[0].tool", "send_*"],
    [{ targets: [{ tool: "refund" }, { pack: "Stripe" }] }, "unknown_pack", "targets[1].pack", "stripe"],
    [{ subjects: [{ group: "suport" }] }, "unknown_group", "subjects[0].group", "support"],
    [
      when({ classifier: { tool: "sendEmail" }, op: "exists" }),
      "unknown_tool",
      "conditions[0].classifier.tool",
      "send_email",
    ],
    [onRefund(is("Amount", "gt", 1)), "unknown_path", "conditions[0].path", "amount"],
    [
      onRefund(is("items[*].parts[0].skuu", "eq", "a", ANY)),
      "unknown_path",
      "conditions[0].path",
      "items[*].parts[0].sku",
    ],
    [onRefund(is("items.sku", "eq", "a")), "unknown_path", "conditions[0].path", "items[*].sku"],
    [
      onRefund({ classifier: { tool: "send_email", input: { text: "chrage" } }, op: "exists" }),
      "unknown_path",
      "conditions[0].classifier.input",
      "charge",
    ],
    [onRefund(is("status", "eq", "Open")), "unknown_value", "conditions[0].value", "open"],
  ])("%j", (rule, kind, at, suggestion) => {
    expect(lint(rule)).toMatchObject([
      { kind, at, suggestion, message: expect.stringContaining(`Did you mean "${suggestion}"?`) },
    ]);
  });

  it("and says when only the letter case is wrong", () => {
    expect(lint({ targets: [{ tool: "Refund" }] })[0].message).toBe(
      'The catalog has no tool "Refund". Did you mean "refund"? Letter case matters.',
    );
  });

  it("or with the pack that the tool is really in", () => {
    expect(lint({ targets: [{ tool: "refund", pack: "mail" }] }).at(-1).message).toBe(
      'The pack "mail" has no tool "refund". It is in "stripe".',
    );
  });

  it("but not without a catalog, a schema, or a closed list of keys", () => {
    expect(lintPolicy(policyOf([{ targets: [{ tool: "x" }], subjects: [{ group: "y" }] }]))).toEqual([]);
    expect(lint({ targets: [{ tool: "send_email" }], conditions: [is("anything", "eq", 1)] })).toEqual([]);
    expect(lint(onRefund(is("metadata.anything", "eq", 1)))).toEqual([]);
  });
});

describe("an operand of a type that the schema rules out", () => {
  it.each([
    [is("amount", "eq", "500"), "amount is a number, but this condition reads a string"],
    [is("charge", "gt", 1), "charge is a string or null, but this condition reads a number"],
    [is("items[*].sku", "in", [1], ANY), "items[*].sku is a string"],
    [is("tags", "contains", "vip"), "To test its items, use tags[*]."],
  ])("is reported for %j", (condition, text) => {
    expect(lint(onRefund(condition))).toMatchObject([
      { kind: "operand_type", message: expect.stringContaining(text) },
    ]);
  });

  it("is not reported for a number against an integer, or one branch of a union", () => {
    expect(lint(onRefund(is("amount", "gt", 1.5), is("charge", "starts_with", "ch_")))).toEqual([]);
  });
});

describe("a block that a call escapes", () => {
  const big = onRefund(is("amount", "gt", 500));

  it("by leaving out an optional parameter comes with such a call", () => {
    const [finding, ...rest] = lint(big, "allow");
    expect(rest).toEqual([]);
    expect(finding).toMatchObject({
      kind: "optional_parameter",
      at: "conditions[0]",
      example: { tool: "refund", params: {} },
    });
    expect(compilePolicy(policyOf([big]), { tools }).decide(finding.example).allowed).toBe(true);
  });

  it("is found when only some people are allowed further down", () => {
    const findings = lintPolicy(
      policyOf([big, { effect: "allow", subjects: [{ group: "support" }] }], "block"),
      { tools },
    );
    expect(findings).toMatchObject([
      { kind: "optional_parameter", example: { user: { groups: ["support"] } } },
    ]);
  });

  it.each([
    ["the condition is required", [onRefund(is("amount", "gt", 500, { required: true }))]],
    ["the parameter is required", [onRefund(is("charge", "eq", "ch_1"))]],
    ["its default is harmless", [onRefund(is("force", "eq", true))]],
    ["a later rule stops the call", [big, onRefund(is("amount", "exists", undefined, { not: true }))]],
  ])("is not reported when %s", (_, rules) => {
    expect(lintPolicy(policyOf(rules), { tools })).toEqual([]);
  });

  it("by leaving out its pack is reported, unless the catalog fills the pack in or nothing allows the call", () => {
    const rule = { targets: [{ pack: "stripe", tool: "refund" }] };
    const [finding] = lintPolicy(policyOf([rule]));
    expect(finding).toMatchObject({ kind: "missing_pack", severity: "hint", example: { tool: "refund" } });
    expect(finding.example.pack).toBeUndefined();
    expect(lint(rule, "allow")).toEqual([]);
    expect(lintPolicy(policyOf([rule], "block"))).toEqual([]);
  });
});

describe("conditions that seldom do what was meant", () => {
  const kindsOf = (rule) => lintPolicy(policyOf([rule])).map(({ kind }) => kind);

  it("a block with not and all gets a hint, and an allow does not", () => {
    const outside = is("to[*]", "ends_with", "@example.com", { not: true, match: "all" });
    expect(kindsOf(when(outside))).toEqual(["not_all"]);
    expect(kindsOf(allowWhen(outside))).toEqual([]);
    expect(kindsOf(when({ ...outside, match: "any" }))).toEqual([]);
  });

  it.each([
    [is("path", "starts_with", "/etc"), "path_prefix", 'path_within with "/etc"'],
    [is("where", "glob", "/srv/app/**"), "path_prefix", 'path_within with "/srv/app"'],
    [is("file", "glob", "C:\\work\\*.txt"), "path_prefix", 'path_within with "C:\\work"'],
    [is("url", "starts_with", "https://api.example.com"), "url_prefix", 'host_in with "api.example.com"'],
    [is("url", "glob", "*://*.example.com/*"), "url_prefix", 'host_in with "*.example.com"'],
  ])("%j gets the safe operator", (condition, kind, advice) => {
    expect(lintPolicy(policyOf([allowWhen(condition)]))).toMatchObject([
      { kind, message: expect.stringContaining(advice) },
    ]);
  });

  it("a prefix of other text is left alone", () => {
    expect(kindsOf(when(is("text", "starts_with", "/ban"), is("path", "glob", "*.env")))).toEqual([]);
  });
});

describeWithSharedData("against real tool schemas", () => {
  it("no declared parameter is called unknown, and none of its own type is called wrong", () => {
    const listed = JSON.parse(readFileSync(sharedPath("data/mcp-tools.json"), "utf8"));
    const real = listed.map(({ server, name, inputSchema }) => ({
      name,
      pack: server,
      input_schema: inputSchema,
    }));
    const samples = { string: "a", number: 1, integer: 1, boolean: true };
    const rules = real.flatMap(({ name, pack, input_schema }) =>
      Object.entries(input_schema.properties ?? {}).map(([key, schema]) => {
        const value = schema.enum?.[0] ?? samples[schema.type];
        return {
          targets: [{ tool: name, pack }],
          conditions: [is(`[${JSON.stringify(key)}]`, value === undefined ? "exists" : "eq", value)],
        };
      }),
    );
    expect(rules.length).toBeGreaterThan(900);
    expect(lintPolicy(policyOf(rules, "block"), { tools: real })).toEqual([]);
  });
});
