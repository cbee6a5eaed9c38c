import { applyEdits, listChanges, setRunLive, withReviewedHashes } from "@rulebench/tool-policy";
import { expect, test } from "vitest";
import { api, mcp, off, open, other, plugin, saved } from "./fixtures.js";

const report = api("get_report", "GET");
const [live, unreviewed, locked, gone] = [mcp("live"), mcp("unreviewed"), off(mcp("locked")), mcp("gone")];
const [query, form] = [plugin("query", "reads"), plugin("form", "writes")];
const [agent, a2a] = [other("Billing", "agent"), other("Courier", "a2a")];
const tools = [report, live, unreviewed, locked, query, form, agent, a2a];
const policy = open(tools, saved([live, "live"], [gone, "live"]));
const set = (tool, value = "live") => ({ kind: "set", tool_id: tool.id, value });

test("the change list has a line per tool", () => {
  const edits = [set(report), set(live, "blocked"), set(unreviewed, "blocked"), set(query, "blocked")];
  expect(listChanges(policy, edits).changes.map((change) => change.text)).toEqual([
    "get_report: Not reviewed (Blocked) → Live",
    "live: Live → Blocked",
    "unreviewed: Not reviewed (Blocked) → Blocked",
    "query: Live → Blocked",
  ]);
});

test("tools that share a name are told apart by their source", () => {
  const twin = mcp("get_report");
  expect(listChanges(open([report, twin]), [set(twin)]).changes[0].text).toMatch(
    /^get_report \(MCP · Calendar\): /,
  );
});

test("going live adds a notice about real systems, and an agent going live adds another", () => {
  const notices = (...edits) => listChanges(policy, edits).notices;
  expect(notices(set(live, "blocked"), set(agent, "blocked"))).toEqual([]);
  expect(notices(set(report), set(agent, "blocked"))).toEqual([expect.stringContaining("real credentials")]);
  for (const tool of [agent, a2a]) {
    expect(notices(set(tool))).toEqual([expect.any(String), expect.stringContaining("normal conversations")]);
  }
});

test("an edit that repeats what is saved changes nothing", () => {
  expect(applyEdits(policy, [set(live), set(query)])).toMatchObject({ ok: true, changes: [] });
});

test("every edit that cannot be saved is reported with its place", () => {
  const { problems } = applyEdits(policy, [
    set(report),
    set(locked),
    set(form),
    set(gone),
    { kind: "remove", from_id: live.id },
    set(report, "blocked"),
    { kind: "remove", from_id: gone.id },
    { kind: "move", from_id: gone.id, tool_id: unreviewed.id, value: "live" },
  ]);
  expect(problems.map(({ index, code }) => `${index} ${code}`)).toEqual([
    "1 locked",
    "2 not_settable",
    "3 not_settable",
    "4 not_a_leftover",
    "5 repeated",
    "7 repeated",
  ]);
});

test("a tool that changed between being shown and being saved is refused", () => {
  const edits = withReviewedHashes(policy, setRunLive(policy, [], [unreviewed.id], true));
  expect(applyEdits(policy, edits).ok).toBe(true);
  const later = open([{ ...unreviewed, description: "Reworded." }]);
  expect(applyEdits(later, edits).problems).toMatchObject([{ code: "tool_changed" }]);
});
