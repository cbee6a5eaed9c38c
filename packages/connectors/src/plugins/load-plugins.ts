import { pathToFileURL } from "node:url";
import { Type } from "@sinclair/typebox";
import { assertFits } from "./assert-fits.js";
import type { Plugin } from "./plugin.js";
import { documentSearch } from "./shipped/document-search.js";
import { escalation } from "./shipped/escalation.js";
import { form } from "./shipped/form.js";
import { reminder } from "./shipped/reminder.js";
import { sqlReader } from "./shipped/sql-reader.js";
import { tableLookup } from "./shipped/table-lookup.js";

const SHIPPED: readonly Plugin[] = [sqlReader, tableLookup, documentSearch, form, reminder, escalation];

const PluginData = Type.Object({
  id: Type.String({ pattern: "^[a-z][a-z0-9_-]*$" }),
  name: Type.String({ minLength: 1 }),
  description: Type.String(),
  config_schema: Type.Object({}),
});

async function importPlugin(file: string): Promise<Plugin> {
  const { default: plugin } = await import(pathToFileURL(file).href);
  assertFits(PluginData, plugin, "Its default export");
  if (typeof plugin.tools !== "function" || typeof plugin.run !== "function") {
    throw new Error("Its default export needs the functions tools and run.");
  }
  return plugin;
}

/** The plugins that ship with Rulebench, followed by the default export of each of the operator's files. */
export async function loadPlugins(files: readonly string[] = []): Promise<Plugin[]> {
  const plugins = [...SHIPPED];
  for (const file of files) {
    try {
      const plugin = await importPlugin(file);
      if (plugins.some(({ id }) => id === plugin.id)) throw new Error(`The id ${plugin.id} is taken.`);
      plugins.push(plugin);
    } catch (cause) {
      throw new Error(`Cannot load the plugin ${file}. ${(cause as Error).message}`, { cause });
    }
  }
  return plugins;
}
