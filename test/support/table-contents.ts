/** Every row of every table of ours, as sorted text, for showing that nothing changed or nothing was lost. */
export async function tableContents({ db }) {
  const contents = {};
  for (const { schema, name, isView, columns } of await db.introspection.getTables()) {
    // The counts follow from `tool_calls`, and how they are split over rows is chance.
    if (schema !== "public" || isView || name === "tool_call_counts") continue;
    // `epoch` only counts changes, for caches, and any request may move `last_used_at`.
    const names = columns
      .map((column) => column.name)
      .filter((column) => !["workspaces.epoch", "keys.last_used_at"].includes(`${name}.${column}`));
    const rows = await db.selectFrom(name).select(names.sort()).execute();
    contents[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return contents;
}
