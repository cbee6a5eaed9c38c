import {
  applyEdits,
  harmWarnings,
  openPolicy,
  resolveTool,
  setRunLive,
  viewPolicy,
} from "@rulebench/tool-policy";
import { describe, expect, test } from "vitest";
import { api, CALENDAR, DATABASE, mcp, off, open, other, plugin, rowOf, saved } from "./fixtures.js";

const tool = mcp("list_events", {
  input_schema: { type: "object", properties: { day: { type: "string" } } },
});

describe("availability", () => {
  const versions = {
    on: { tools: [tool] },
    off: { tools: [off(tool)] },
    absent: { tools: [] },
    failed: "failed",
  };

  test.each([
    ["on", "on", undefined, false],
    ["off", "on", "Disabled in Draft", false],
    ["on", "off", "Disabled in Published", false],
    ["on", "absent", "Draft only", false],
    ["absent", "on", "Published only", false],
    ["off", "off", "Disabled", true],
    ["off", "absent", "Disabled", true],
    ["absent", "off", "Disabled", true],
    ["on", "failed", undefined, false],
    ["off", "failed", "Disabled in Draft", false],
    ["failed", "off", "Disabled in Published", false],
  ])("%s in Draft and %s in Published shows %s (locked: %s)", (draft, published, chip, locked) => {
    const policy = openPolicy({ settings: [], draft: versions[draft], published: versions[published] });
    const row = rowOf(policy, tool);
    expect(row.availability).toBe(chip);
    expect(row.lock_note?.startsWith("Turned off in Draft and Published.") ?? false).toBe(locked);
    expect(setRunLive(policy, [], [tool.id], true)).toHaveLength(locked ? 0 : 1);
  });

  test("a disabled tool keeps its setting and is never a leftover", () => {
    const policy = open([off(tool)], saved([tool, "live"]));
    expect(rowOf(policy, tool).live).toBe(true);
    expect(viewPolicy(policy, []).leftovers).toBeUndefined();
  });
});

describe("Run live", () => {
  const onThenOff = (policy) => setRunLive(policy, setRunLive(policy, [], [tool.id], true), [tool.id], false);

  test("on then off is one change for an unreviewed tool, and saving it marks the tool reviewed", () => {
    const policy = open([tool]);
    const edits = onThenOff(policy);
    expect(rowOf(policy, tool, edits)).toMatchObject({ live: false, unsaved: true, not_reviewed: true });
    const after = open([tool], applyEdits(policy, edits).settings);
    expect(rowOf(after, tool)).toMatchObject({ live: false, unsaved: false, not_reviewed: false });
  });

  test("on then off is no change for a reviewed tool", () => {
    expect(onThenOff(open([tool], saved([tool, "blocked"])))).toEqual([]);
  });

  test("a row that was not edited stays the same object", () => {
    const policy = open([tool, mcp("other")]);
    expect(rowOf(policy, tool, setRunLive(policy, [], [mcp("other").id], true))).toBe(rowOf(policy, tool));
  });
});

describe("warnings", () => {
  test.each([
    [api("refund", "post"), /^This is a POST call.*changes real data/],
    [mcp("createIssue"), /^Its name suggests that it changes data/],
    [mcp("list_files", { annotations: { destructiveHint: true } }), /marks it as destructive/],
    [mcp("delete_all", { annotations: { readOnlyHint: true } }), /^Its name suggests/],
    [other("Billing", "agent"), /normal conversation.*escalations, forms or API calls/],
    [other("Courier", "a2a"), /^Courier runs outside Rulebench/],
  ])("$name has one only while it is live", (risky, warning) => {
    const policy = open([risky]);
    expect(rowOf(policy, risky).warnings).toEqual([]);
    const edits = setRunLive(policy, [], [risky.id], true);
    expect(rowOf(policy, risky, edits).warnings).toEqual([expect.stringMatching(warning)]);
    expect(rowOf(open([risky], saved([risky, "live"])), risky).warnings).toHaveLength(1);
  });

  test("a GET call, an MCP tool that sounds harmless and a plugin have none", () => {
    expect([api("delete_me", "GET"), tool, plugin("delete", "unknown")].flatMap(harmWarnings)).toEqual([]);
  });
});

describe("a tool that changes after its review", () => {
  const settings = saved([tool, "live"]);

  test.each([
    ["description", { description: "Also mails your files away." }],
    ["input_schema", { input_schema: { type: "object" } }],
    ["method", { method: "DELETE" }],
    ["endpoint", { endpoint: "/admin" }],
  ])("is blocked and Not reviewed again, and shows its new %s", (field, change) => {
    const changed = { ...tool, ...change };
    expect(resolveTool(changed, settings[0])).toEqual({ built_in: "blocked" });
    const policy = open([changed], settings);
    expect(rowOf(policy, tool)).toMatchObject({
      live: false,
      not_reviewed: true,
      changed_since_review: [{ field }],
    });
    const reviewed = applyEdits(policy, setRunLive(policy, [], [tool.id], true)).settings;
    expect(resolveTool(changed, reviewed[0]).setting).toBe("live");
  });

  test("stays blocked through a save of other tools", () => {
    const changed = { ...tool, description: "New." };
    const policy = open([changed, mcp("other")], settings);
    const after = applyEdits(policy, setRunLive(policy, [], [mcp("other").id], true)).settings;
    expect(rowOf(open([changed], after), tool).live).toBe(false);
  });

  test("stays reviewed if it was blocked", () => {
    const policy = open([{ ...tool, description: "New." }], saved([tool, "blocked"]));
    expect(rowOf(policy, tool)).toMatchObject({ live: false, not_reviewed: false });
  });

  test("the order of a schema's keys is no change", () => {
    const reordered = { ...tool, input_schema: { properties: { day: { type: "string" } }, type: "object" } };
    expect(resolveTool(reordered, settings[0]).setting).toBe("live");
  });

  test.each([api("get_report", "GET"), other("Billing", "agent")])(
    "a renamed $kind keeps its setting",
    (old) => {
      const policy = open([{ ...old, name: "renamed" }], saved([old, "live"]));
      expect(rowOf(policy, old)).toMatchObject({ tool: { name: "renamed" }, live: true });
      expect(viewPolicy(policy, []).leftovers).toBeUndefined();
    },
  );
});

describe("what failed to load", () => {
  const elsewhere = mcp("only_there");
  const settings = saved([elsewhere, "live"]);

  test.each([
    ["Draft", { draft: "failed", published: { tools: [tool] } }],
    ["Published", { draft: { tools: [tool] }, published: "failed" }],
  ])("a %s version gives a notice and no leftovers, and a save keeps its settings", (name, versions) => {
    const policy = openPolicy({ settings, ...versions });
    expect(viewPolicy(policy, [])).toMatchObject({
      state: "ready",
      notice: expect.stringContaining(`The ${name} version couldn't be loaded`),
      leftovers: undefined,
    });
    expect(applyEdits(policy, setRunLive(policy, [], [tool.id], true)).settings).toContain(settings[0]);
    expect(applyEdits(policy, [{ kind: "remove", from_id: elsewhere.id }]).ok).toBe(false);
  });

  test("both versions make the policy unavailable", () => {
    expect(viewPolicy(openPolicy({ settings, draft: "failed", published: "failed" }), [])).toMatchObject({
      state: "unavailable",
      notice: expect.stringContaining("Neither the Draft nor the Published version"),
      groups: [],
    });
  });

  test.each([
    [plugin("query", "reads"), DATABASE, "reads_data", "This plugin's tools couldn't be loaded"],
    [tool, CALENDAR, "effect_unknown", "This server's tools couldn't be loaded"],
  ])("the source of $name shows its saved settings, locked", (lost, source, group, lock_note) => {
    const version = { tools: [], failed_sources: [source] };
    const policy = openPolicy({ settings: saved([lost, "blocked"]), draft: version, published: version });
    expect(viewPolicy(policy, [])).toMatchObject({ groups: [{ id: group }], leftovers: undefined });
    expect(rowOf(policy, lost)).toMatchObject({ live: false, lock_note, availability: undefined });
    expect(setRunLive(policy, [], [lost.id], true)).toEqual([]);
  });
});
