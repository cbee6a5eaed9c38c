import type { CallOutcome, Effect, JsonObject, ShownOutcome } from "@rulebench/policy-core";

/** When a host starts its hook: before a tool, after it, after the last of a batch of tools, or on the user's prompt. */
export type Moment = "before" | "after" | "batch" | "prompt";

/** How a coding agent talks to its hooks. */
export interface Host {
  readonly title: string;
  /** Its names for each moment. */
  readonly events: Readonly<Record<Moment, readonly string[]>>;
  /** Keys that only other hosts send with events of the same name. */
  readonly foreignKeys: readonly string[];
  /** The environment variable in which it names the project's folder. */
  readonly projectVariable?: string;
  /** Where it looks for hooks, under the project and under the home folder. `hook install` writes the first. */
  readonly settingsFiles: readonly [string, ...string[]];
  /** Left out, it ignores a settings file that has a comment, hooks and all. */
  readonly takesComments?: true;
  /** What it does with an `ask`. `unsafely`: it asks, even where its own settings deny the call. */
  readonly asks: "safely" | "unsafely" | "never";
  /** What may stand between `mcp`, the server's name and the tool's, in the order to try. */
  readonly separators: readonly string[];
  /** What the input says outright about an MCP tool. Older versions say nothing. */
  mcpOrigin?(input: JsonObject): { readonly server: unknown; readonly tool?: unknown };
  /** The params of one of its own tools that it changes after the hook has run, as they will be. */
  rewrite?(call: { tool: string; params: JsonObject; cwd?: string }): JsonObject | undefined;
  /** Undefined where it has no such answer. */
  answer(effect: Effect, reason: string): JsonObject | undefined;
  outcomeIn(input: JsonObject): CallOutcome;
  /** The answer that gives the model this in place of what the tool gave. */
  replace(shown: ShownOutcome, input: JsonObject): JsonObject;
  /** The answer that keeps what the tool gave from the model. */
  withhold(reason: string, input: JsonObject): JsonObject;
}
