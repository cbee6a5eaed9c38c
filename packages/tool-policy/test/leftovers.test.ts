import {
  applyEdits,
  listChanges,
  moveAllSettings,
  moveSetting,
  moveTargets,
  removeSetting,
  resolveTool,
  setRunLive,
  viewPolicy,
} from "@rulebench/tool-policy";
import { describe, expect, test } from "vitest";
import { api, CALENDAR_AGAIN, mcp, off, open, other, plugin, rowOf, saved, valuesOf } from "./fixtures.js";

const again = (name, more) => mcp(name, { source: CALENDAR_AGAIN, ...more });
const leftoverGroups = (policy, edits = [], options = {}) =>
  viewPolicy(policy, edits, options).leftovers.groups;
const listed = (...view) =>
  leftoverGroups(...view).flatMap((group) => group.settings.map((s) => s.reviewed.name));

describe("the card", () => {
  test("leftovers are headed by their source, with the reason", () => {
    const gone = [
      mcp("list_events"),
      mcp("old", { source: { id: "wiki", name: "Wiki" } }),
      mcp("older", { source: { id: "mail", name: "Mail" } }),
      plugin("script", "unknown"),
      api("getLabResults", "GET"),
      other("Billing", "agent"),
      other("Courier", "a2a"),
    ];
    const settings = saved(...gone.map((tool) => [tool, "live"]));
    settings.push({
      tool_id: "x",
      value: "live",
      reviewed_hash: "",
      reviewed: { name: "x", kind: "workflow" },
    });
    const current = [
      again("list_events"),
      mcp("new", { source: { id: "wiki", name: "Team wiki" } }),
      plugin("script", "unknown", { source: { id: "database-2", name: "Orders, again" } }),
    ];
    const policy = open(current, settings);
    expect(viewPolicy(policy, []).leftovers).toMatchObject({ title: "No longer on this agent", open: true });
    expect(leftoverGroups(policy).map(({ heading, reason }) => [heading, reason])).toEqual([
      ["Custom API", "Deleted from the agent."],
      [
        "Plugins · Orders DB (removed plugin)",
        "The Orders DB plugin was removed and then added again, so its tools count as new.",
      ],
      [
        "MCP · Calendar (removed server)",
        "The Calendar server was removed and then added again, so its tools count as new.",
      ],
      ["MCP · Team wiki", "Deleted from the agent."],
      ["MCP · Mail (removed server)", "Deleted from the agent."],
      ["Other agents", "Deleted from the agent."],
      ["A2A", "Deleted from the agent."],
      ["Other tools", "Deleted from the agent."],
    ]);
    expect(leftoverGroups(policy).map((group) => group.move_all_targets.length)).toEqual([
      0, 1, 2, 1, 2, 0, 0, 0,
    ]);
  });

  test("a search narrows it, and a filter hides it", () => {
    const policy = open([], saved([mcp("list_events"), "live"], [api("report", "GET"), "live"]));
    expect(listed(policy, [], { search: "LIST" })).toEqual(["list_events"]);
    expect(viewPolicy(policy, [], { search: "nothing" })).toMatchObject({
      leftovers: undefined,
      no_match: true,
    });
    expect(viewPolicy(policy, [], { filter: "not_reviewed" }).leftovers).toBeUndefined();
  });
});

describe("Move and Remove", () => {
  const [old, older] = [mcp("list_events"), mcp("agenda")];
  const [fresh, reviewed] = [again("list_events", { description: "Reworded." }), again("create_event")];
  const policy = open(
    [fresh, reviewed, off(again("locked")), plugin("submit_form", "writes")],
    saved([old, "live"], [older, "blocked"], [reviewed, "blocked"]),
  );

  test("the targets are the tools that can be set, the same name first, each with what it would lose", () => {
    expect(moveTargets(policy, [], old.id)).toMatchObject([
      { tool_id: fresh.id, same_name: true, overwrites: undefined },
      { tool_id: reviewed.id, same_name: false, overwrites: "blocked" },
    ]);
    expect(moveSetting(policy, [], old.id, again("locked").id)).toEqual([]);
  });

  test("a move is one change: the old setting leaves the list, and the tool takes its value, reviewed", () => {
    const edits = moveSetting(policy, [], old.id, fresh.id);
    expect(listed(policy, edits)).toEqual(["agenda"]);
    expect(rowOf(policy, fresh, edits)).toMatchObject({ live: true, unsaved: true });
    const { settings, changes } = applyEdits(policy, edits);
    expect(changes.map((change) => change.text)).toEqual([
      "list_events: Blocked → Live, moved from list_events on the removed server (changed since its review: description)",
    ]);
    expect(changes[0].differences).toMatchObject([{ field: "description", after: fresh.description }]);
    expect(valuesOf(settings)).toEqual({
      [older.id]: "blocked",
      [reviewed.id]: "blocked",
      [fresh.id]: "live",
    });
    expect(resolveTool(fresh, settings.at(-1)).setting).toBe("live");
  });

  test("a move that overwrites a setting says so", () => {
    const [change] = listChanges(policy, moveSetting(policy, [], old.id, reviewed.id)).changes;
    expect(change).toMatchObject({
      before: "blocked",
      text: expect.stringMatching(/replacing its own setting \(/),
    });
  });

  test("a switch after a move is still that one change", () => {
    const edits = setRunLive(policy, moveSetting(policy, [], old.id, fresh.id), [fresh.id], false);
    expect(edits).toEqual([{ kind: "move", from_id: old.id, tool_id: fresh.id, value: "blocked" }]);
  });

  test("a second move to one tool puts the first setting back in the list", () => {
    const edits = moveSetting(policy, moveSetting(policy, [], old.id, fresh.id), older.id, fresh.id);
    expect(listed(policy, edits)).toEqual(["list_events"]);
    expect(rowOf(policy, fresh, edits).live).toBe(false);
  });

  test("Remove takes the setting out, and the emptied card stays until the save", () => {
    const edits = removeSetting(policy, removeSetting(policy, [], old.id), older.id);
    expect(viewPolicy(policy, edits).leftovers).toMatchObject({
      groups: [],
      count_line: "0 tools · 2 unsaved",
    });
    expect(viewPolicy(policy, edits, { filter: "unsaved" })).toMatchObject({
      counts: { unsaved: 2 },
      removed: [{ tool_id: old.id }, { tool_id: older.id }],
      no_match: false,
    });
    const { settings, changes } = applyEdits(policy, edits);
    expect(valuesOf(settings)).toEqual({ [reviewed.id]: "blocked" });
    expect(changes[0].text).toBe("list_events: old setting removed (no longer on this agent)");
  });
});

describe("Move all", () => {
  const moveAll = (policy, edits = []) =>
    moveAllSettings(policy, edits, leftoverGroups(policy)[0].key, CALENDAR_AGAIN.id);
  const oldSettings = (...names) => names.map((name) => [mcp(name), name === "b" ? "blocked" : "live"]);

  test("each setting goes to the tool of the same name", () => {
    const policy = open([again("a"), again("b"), again("c")], saved(...oldSettings("a", "b", "c", "gone")));
    const { edits, status } = moveAll(policy);
    expect(status).toBe("3 settings moved to Calendar. 1 stayed: 1 with no tool of that name on Calendar.");
    expect(valuesOf(applyEdits(policy, edits).settings)).toEqual({
      "calendar-1:gone": "live",
      "calendar-2:a": "live",
      "calendar-2:b": "blocked",
      "calendar-2:c": "live",
    });
  });

  test("it never overwrites a saved or unsaved setting, and says what stayed and why", () => {
    const policy = open(
      [again("a"), again("saved"), again("unsaved"), off(again("locked")), again("removed")],
      saved(...oldSettings("a", "saved", "unsaved", "locked", "removed"), [again("saved"), "blocked"]),
    );
    const before = removeSetting(
      policy,
      setRunLive(policy, [], [again("unsaved").id], false),
      mcp("removed").id,
    );
    const result = moveAll(policy, before);
    expect(result.stayed).toEqual({ no_such_tool: 0, has_own_setting: 2, cannot_be_set: 1 });
    expect(result.status).toBe(
      "1 setting moved to Calendar. 3 stayed: 2 whose tool already has its own setting, 1 whose tool can't be set on this page.",
    );
    expect(listed(policy, result.edits)).toEqual(["locked", "saved", "unsaved"]);
  });
});
