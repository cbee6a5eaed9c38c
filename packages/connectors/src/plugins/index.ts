export { callPluginTool, listPluginTools } from "./call-plugin.js";
export { loadPlugins } from "./load-plugins.js";
export type { Plugin, PluginCall, PluginContext, PluginRecord, PluginTool } from "./plugin.js";
export { builtIns } from "./shipped/built-ins.js";
