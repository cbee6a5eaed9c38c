import {
  applyEdits,
  listChanges,
  moveAllSettings,
  moveSetting,
  openPolicy,
  removeSetting,
  resolveTool,
  setRunLive,
  viewPolicy,
} from "@rulebench/tool-policy";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  api,
  CALENDAR,
  CALENDAR_AGAIN,
  DATABASE,
  mcp,
  other,
  plugin,
  rowsOf,
  saved,
  valuesOf,
} from "./fixtures.js";

const SETTABLE = [
  ...["a", "b", "c"].flatMap((name) => [mcp(name), mcp(name, { source: CALENDAR_AGAIN })]),
  plugin("query", "reads"),
  plugin("script", "unknown"),
  api("report", "POST"),
  other("Billing", "agent"),
];
const ALL = [...SETTABLE, plugin("form", "writes"), other("clock", "built_in"), other("odd", "workflow")];

const tuple = (list, arbitrary) => fc.tuple(...list.map(() => arbitrary));
const rarely = fc.nat(7).map((roll) => roll === 0);

const inputs = fc
  .record({
    values: tuple(SETTABLE, fc.constantFrom("live", "live", "blocked", undefined)),
    fates: tuple(
      ALL,
      fc.constantFrom("on", "on", "on", "gone", "gone", "off", "draft", "published", "reworded"),
    ),
    failedSources: tuple([CALENDAR, DATABASE], rarely),
    failedVersions: fc.tuple(rarely, rarely),
  })
  .map(({ values, fates, failedSources, failedVersions }) => {
    const version = (name) => ({
      tools: ALL.flatMap((tool, at) => {
        if (fates[at] === "reworded") return { ...tool, description: "Reworded." };
        return ["on", "off", name].includes(fates[at]) ? { ...tool, enabled: fates[at] !== "off" } : [];
      }),
      failed_sources: [CALENDAR, DATABASE].filter((_source, at) => failedSources[at]),
    });
    return {
      settings: saved(...SETTABLE.map((tool, at) => [tool, values[at]]).filter(([, value]) => value)),
      draft: failedVersions[0] ? "failed" : version("draft"),
      published: failedVersions[1] ? "failed" : version("published"),
    };
  });

const anyId = fc.constantFrom(...ALL.map((tool) => tool.id));
const actions = fc.array(
  fc.record({
    kind: fc.constantFrom("switch", "move", "move_all", "remove"),
    ids: fc.array(anyId, { minLength: 1, maxLength: 3 }),
    pick: fc.nat(20),
    live: fc.boolean(),
  }),
  { maxLength: 12 },
);

/** Plays actions as a page would, noting each tool that someone switched on or moved a live setting to. */
function play(policy, steps) {
  const chosen = new Set();
  let edits = [];
  for (const { kind, ids, pick, live } of steps) {
    const groups = viewPolicy(policy, edits).leftovers?.groups ?? [];
    const group = groups[pick % groups.length];
    const leftover = group?.settings[pick % group.settings.length];
    const [source] = group?.move_all_targets ?? [];
    if (kind === "switch") {
      edits = setRunLive(policy, edits, ids, live);
      if (live) for (const id of ids) chosen.add(id);
    } else if (kind === "remove") {
      edits = removeSetting(policy, edits, live && leftover ? leftover.tool_id : ids[0]);
    } else if (kind === "move" && leftover) {
      edits = moveSetting(policy, edits, leftover.tool_id, ids[0]);
      if (leftover.value === "live") chosen.add(ids[0]);
    } else if (kind === "move_all" && source) {
      edits = moveAllSettings(policy, edits, group.key, source.id).edits;
      for (const { value, reviewed } of group.settings) {
        if (value === "live") chosen.add(`${source.id}:${reviewed.name}`);
      }
    }
    Object.freeze(edits);
  }
  return { edits, chosen };
}

function forAnySession(check) {
  const kindsSeen = new Set();
  const property = fc.property(inputs, actions, (input, steps) => {
    const untouched = structuredClone(input);
    const policy = openPolicy(input);
    const { edits, chosen } = play(policy, steps);
    for (const edit of edits) kindsSeen.add(edit.kind);
    const result = applyEdits(policy, edits);
    expect(result.ok).toBe(true);
    check({ input, untouched, policy, edits, chosen, ...result });
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
  expect([...kindsSeen].sort()).toEqual(["move", "remove", "set"]);
}

test("Cancel restores everything", () => {
  forAnySession(({ input, untouched, policy }) => {
    expect(input).toEqual(untouched);
    expect(viewPolicy(policy, [])).toEqual(viewPolicy(openPolicy(untouched), []));
    expect(applyEdits(policy, []).settings).toEqual(untouched.settings);
  });
});

test("the saved settings plus the change list equal the new settings", () => {
  forAnySession(({ input, policy, edits, settings }) => {
    const { changes } = listChanges(policy, edits);
    expect(changes).toHaveLength(edits.length);
    const expected = valuesOf(input.settings);
    for (const { tool_id, before, after, moved_from } of changes) {
      expect(expected[tool_id] ?? null).toBe(before);
      expected[tool_id] = after ?? undefined;
      if (moved_from) expected[moved_from] = undefined;
    }
    expect(valuesOf(settings)).toEqual(expected);
  });
});

test("no edit loses or alters a setting without listing it", () => {
  forAnySession(({ input, settings, changes }) => {
    const listed = new Set(changes.flatMap((change) => [change.tool_id, change.moved_from]));
    for (const setting of input.settings) {
      if (!listed.has(setting.tool_id)) expect(settings).toContain(setting);
    }
  });
});

test("nothing becomes live unless someone chose it or it only reads", () => {
  forAnySession(({ input, chosen, settings }) => {
    for (const tool of [input.draft, input.published].flatMap((version) => version.tools ?? [])) {
      const find = (list) => list.find((setting) => setting.tool_id === tool.id);
      const { setting, built_in } = resolveTool(tool, find(settings));
      if ((setting ?? built_in) !== "live" || tool.effect === "reads" || tool.kind === "built_in") continue;
      const earlier = find(input.settings);
      const approvedAsItIs = earlier?.value === "live" && earlier.reviewed.description === tool.description;
      expect(chosen.has(tool.id) || approvedAsItIs).toBe(true);
    }
  });
});

test("after a save, every switch stands where the page showed it", () => {
  forAnySession(({ input, policy, edits, settings }) => {
    const switches = (view) => rowsOf(view).map((row) => [row.tool.id, row.live]);
    expect(switches(viewPolicy(openPolicy({ ...input, settings }), []))).toEqual(
      switches(viewPolicy(policy, edits)),
    );
  });
});
