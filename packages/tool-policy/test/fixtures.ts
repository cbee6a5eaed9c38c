import { applyEdits, openPolicy, viewPolicy } from "@rulebench/tool-policy";

const tool = (id, name, kind, more) => ({
  id,
  name,
  kind,
  description: `About ${name}.`,
  enabled: true,
  ...more,
});

export const CALENDAR = { id: "calendar-1", name: "Calendar" };
export const CALENDAR_AGAIN = { id: "calendar-2", name: "Calendar" };
export const DATABASE = { id: "database-1", name: "Orders DB" };

export const mcp = (name, more = {}) => {
  const source = more.source ?? CALENDAR;
  return tool(`${source.id}:${name}`, name, "mcp", { source, ...more });
};
export const plugin = (name, effect, more = {}) => {
  const source = more.source ?? DATABASE;
  return tool(`${source.id}:${name}`, name, "plugin", { source, effect, ...more });
};
export const api = (name, method, more = {}) =>
  tool(`api:${name}`, name, "custom_api", { source: { id: "reports", name: "Reports" }, method, ...more });
export const other = (name, kind, more = {}) => tool(`${kind}:${name}`, name, kind, more);

export const off = (tool) => ({ ...tool, enabled: false });

/** A policy whose two versions have the same tools. */
export const open = (tools, settings = []) =>
  openPolicy({ settings, draft: { tools }, published: { tools } });

/** Settings as a save makes them: `saved([tool, "live"], [other, "blocked"])`. */
export function saved(...pairs) {
  const policy = open(pairs.map(([tool]) => tool));
  const edits = pairs.map(([tool, value]) => ({ kind: "set", tool_id: tool.id, value }));
  return applyEdits(policy, edits).settings;
}

export const rowsOf = (view) => view.groups.flatMap((group) => group.sub_groups.flatMap((sub) => sub.rows));
export const rowOf = (policy, tool, edits = []) =>
  rowsOf(viewPolicy(policy, edits)).find((row) => row.tool.id === tool.id);
export const valuesOf = (settings) =>
  Object.fromEntries(settings.map(({ tool_id, value }) => [tool_id, value]));
