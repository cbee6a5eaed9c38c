import { Type } from "@sinclair/typebox";
import { assertFits } from "./assert-fits.js";
import type { Plugin, PluginCall, PluginContext, PluginTool } from "./plugin.js";

const ToolList = Type.Array(
  Type.Object({
    name: Type.String({ minLength: 1 }),
    description: Type.String(),
    input_schema: Type.Object({}),
    effect: Type.Unsafe({ enum: ["reads", "writes", "unknown"] }),
  }),
);

/** The tools of one instance of a plugin. Throws if the configuration does not fit the plugin. */
export async function listPluginTools(plugin: Plugin, config: unknown): Promise<readonly PluginTool[]> {
  assertFits(plugin.config_schema, config, `The configuration of ${plugin.name}`);
  const tools = await plugin.tools(config);
  assertFits(ToolList, tools, `The tool list of ${plugin.name}`);
  return tools;
}

/** Runs a plugin's tool for real, once its parameters are known to fit its schema. */
export async function callPluginTool(
  plugin: Plugin,
  call: PluginCall<unknown, unknown>,
  context: PluginContext,
): Promise<unknown> {
  const tool = (await listPluginTools(plugin, call.config)).find(({ name }) => name === call.tool);
  if (!tool) throw new Error(`${plugin.name} has no tool called ${call.tool}.`);
  assertFits(tool.input_schema, call.params, `The input of ${tool.name}`);
  context.signal.throwIfAborted();
  return (await plugin.run(call, context)) ?? null;
}
