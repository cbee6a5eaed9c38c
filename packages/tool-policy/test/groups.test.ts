import { resolveTool, setRunLive, viewPolicy } from "@rulebench/tool-policy";
import { describe, expect, test } from "vitest";
import { api, mcp, off, open, other, plugin, rowOf, rowsOf, saved } from "./fixtures.js";

const listEvents = mcp("list_events", { annotations: { readOnlyHint: true } });
const createEvent = mcp("create_event", { description: "Books a MEETING room." });
const query = plugin("query", "reads");
const form = plugin("submit_form", "writes");
const clock = other("current_time", "built_in");
const tools = [
  clock,
  other("Courier", "a2a", { source: { id: "courier", name: "Courier" } }),
  other("Billing", "agent"),
  listEvents,
  createEvent,
  plugin("script", "unknown"),
  query,
  form,
  api("get_report", "GET"),
];
const policy = open(tools, saved([createEvent, "blocked"]));
const names = (view) => rowsOf(view).map((row) => row.tool.name);

describe("groups", () => {
  test("tools sit in their group, under a heading for their source", () => {
    const outline = viewPolicy(policy, []).groups.map(({ title, default_chip, open, sub_groups }) => [
      [title, default_chip, open],
      sub_groups.map(({ heading, rows }) => `${heading}: ${rows.map((row) => row.tool.name)}`),
    ]);
    expect(outline).toEqual([
      [
        ["Effect unknown", "Default: Blocked", true],
        [
          "Custom API · Reports: get_report",
          "Plugins · Orders DB: script",
          "MCP · Calendar: create_event,list_events",
          "Other agents: Billing",
          "A2A: Courier",
        ],
      ],
      [["Reads data", "Default: Live", false], ["Plugins · Orders DB: query"]],
      [
        ["Not set on this page", undefined, false],
        ["Simulated success: submit_form", "Always runs: current_time"],
      ],
    ]);
  });

  test("neither GET nor a read-only annotation makes a tool live, and a plugin that reads is live", () => {
    expect(rowOf(policy, api("get_report"))).toMatchObject({ live: false, not_reviewed: true });
    expect(rowOf(policy, listEvents)).toMatchObject({ live: false, not_reviewed: true });
    expect(rowOf(policy, query)).toMatchObject({ live: true, not_reviewed: false });
  });

  test("a tool that the page never changes shows what it does, and no setting changes it", () => {
    expect(rowOf(policy, form).status).toBe("Simulated success");
    expect(rowOf(policy, clock).status).toBe("Always runs");
    expect(setRunLive(policy, [], [form.id, clock.id], true)).toEqual([]);
    const [blocked] = saved([query, "blocked"]);
    expect(resolveTool(form, blocked)).toEqual({ built_in: "simulated_success" });
    expect(resolveTool(clock, blocked)).toEqual({ built_in: "live" });
    expect(resolveTool(query, blocked)).toEqual({ setting: "blocked", built_in: "live" });
  });

  test.each([{ kind: "workflow" }, { kind: "constructor" }, { kind: "plugin", effect: "sometimes" }])(
    "a tool that cannot be classified (%o) is unlisted and blocked, and its setting is no leftover",
    (unclassified) => {
      const settings = saved([listEvents, "live"]);
      const tool = { ...listEvents, ...unclassified };
      expect(viewPolicy(open([tool], settings), [])).toMatchObject({ groups: [], leftovers: undefined });
      expect(resolveTool(tool, settings[0])).toEqual({ built_in: "blocked" });
    },
  );

  test("an agent with no switch to set says so", () => {
    expect(viewPolicy(open([]), []).state).toBe("nothing_to_set");
    expect(viewPolicy(open([clock, form]), []).state).toBe("nothing_to_set");
    expect(viewPolicy(open([query]), []).state).toBe("ready");
  });

  test("a count line names only what there is to count", () => {
    const edits = setRunLive(policy, [], [listEvents.id], true);
    expect(viewPolicy(policy, edits).groups.map((group) => group.count_line)).toEqual([
      "6 tools · 5 not reviewed · 1 unsaved",
      "1 tool",
      "2 tools",
    ]);
  });
});

describe("filters and search", () => {
  test("Not reviewed keeps a tool until its edit is saved", () => {
    const edits = setRunLive(policy, [], [listEvents.id], true);
    const view = viewPolicy(policy, edits, { filter: "not_reviewed" });
    expect(names(view)).toEqual(["get_report", "script", "list_events", "Billing", "Courier"]);
    expect(view.counts).toEqual({ tools: 9, not_reviewed: 5, unsaved: 1 });
  });

  test("Unsaved shows the changed tools, opens their group and hides the others", () => {
    const view = viewPolicy(policy, setRunLive(policy, [], [query.id], false), { filter: "unsaved" });
    expect(names(view)).toEqual(["query"]);
    expect(view.groups).toMatchObject([{ id: "reads_data", open: true }]);
  });

  test.each([
    ["name", " LIST_ev ", ["list_events"]],
    ["description", "meeting", ["create_event"]],
    ["source heading", "mcp · cal", ["create_event", "list_events"]],
    ["source, for a tool that is not set here", "built-in", ["current_time"]],
    ["status", "simulated SUCCESS", ["submit_form"]],
  ])("search reads the %s in any letter case", (_field, search, expected) => {
    expect(names(viewPolicy(policy, [], { search }))).toEqual(expected);
  });

  test("a filter and a search that leave nothing are No tools match", () => {
    expect(viewPolicy(policy, [], { search: ".*" }).no_match).toBe(true);
    expect(viewPolicy(policy, [], { filter: "not_reviewed", search: "query" }).no_match).toBe(true);
    expect(viewPolicy(open([]), []).no_match).toBe(false);
  });
});

describe("Turn all on and Turn all off", () => {
  const [a, b, c] = ["a_one", "a_two", "b_three"].map((name) => mcp(name));
  const bulk = (policy, edits, options) => viewPolicy(policy, edits, options).groups[0].sub_groups[0].bulk;

  test("they need two tools that can be changed", () => {
    expect(bulk(open([a, off(b)]), [])).toBeUndefined();
    expect(bulk(open([form, plugin("remind", "writes")]), [])).toBeUndefined();
  });

  test("they touch the visible, unlocked rows", () => {
    expect(bulk(open([a, b, c, off(mcp("a_off"))]), [], { search: "a_" }).tool_ids).toEqual([a.id, b.id]);
  });

  test("each is disabled when it would change nothing, and turning unreviewed tools off is a change", () => {
    const policy = open([a, b]);
    expect(bulk(policy, [])).toMatchObject({ can_turn_on: true, can_turn_off: true });
    const allOff = setRunLive(policy, [], [a.id, b.id], false);
    expect(allOff).toHaveLength(2);
    expect(bulk(policy, allOff)).toMatchObject({ can_turn_on: true, can_turn_off: false });
    const allOn = setRunLive(policy, allOff, [a.id, b.id], true);
    expect(bulk(policy, allOn)).toMatchObject({ can_turn_on: false, can_turn_off: true });
  });
});
