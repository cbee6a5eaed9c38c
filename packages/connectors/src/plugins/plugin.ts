import type { Outbound } from "../outbound/index.js";

type JsonObject = Record<string, unknown>;

export interface PluginTool {
  readonly name: string;
  readonly description: string;
  readonly input_schema: JsonObject;
  /** Sets what a simulation does by default: `reads` runs live, `writes` is simulated, `unknown` is blocked. */
  readonly effect: "reads" | "writes" | "unknown";
}

/** Something that a tool leaves for people to act on. The app lists it under Plugin Records. */
export interface PluginRecord {
  readonly kind: string;
  readonly title: string;
  readonly data: JsonObject;
  readonly due_at?: string;
}

export interface PluginContext {
  /** The way to the network and to secrets, under the operator's outbound rules. */
  readonly outbound: Outbound;
  readonly signal: AbortSignal;
  /** Stores a record, and resolves to its id. */
  saveRecord(record: PluginRecord): Promise<string>;
}

export interface PluginCall<Config = JsonObject, Params = JsonObject> {
  readonly tool: string;
  readonly params: Params;
  readonly config: Config;
}

/** A source of tools. An admin adds instances of it to the catalog, each with its own configuration. */
export interface Plugin<Config = unknown, Params = unknown> {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** A JSON Schema. `tools` and `run` only ever get a configuration that fits it. */
  readonly config_schema: JsonObject;
  tools(config: Config): readonly PluginTool[] | Promise<readonly PluginTool[]>;
  /** Resolves to the tool's answer as JSON. What it throws reaches the agent as the tool's error. */
  run(call: PluginCall<Config, Params>, context: PluginContext): unknown;
}
