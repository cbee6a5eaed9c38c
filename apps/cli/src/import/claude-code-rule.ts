import { loadConditions, type Operator, type Target } from "@rulebench/policy-core";

export type List = "deny" | "ask" | "allow";

/** One of Claude Code's rules in our terms. Entries of one kind and list become one rule. */
export type Entry =
  | { readonly kind: "tools"; readonly targets: readonly Target[] }
  | { readonly kind: "commands" | "reads" | "edits" | "sites" | "subagents"; readonly value: string };

export type Carried = Entry | { readonly problem: string };

export const ownTools = (...tools: string[]): Target[] =>
  tools.map((tool) => ({ pack: "claude-code", tool }));

export const EDITING_TOOLS = ownTools("Edit", "Write", "MultiEdit", "NotebookEdit");
export const SUBAGENT_TOOLS = ownTools("Agent", "Task");

function withValue(kind: Exclude<Entry["kind"], "tools">, op: Operator, value: string): Carried {
  const match = op === "command_like" ? { match: "any" } : {};
  const rule = loadConditions([{ path: "value", op, value: [value], ...match }]);
  return rule.ok ? { kind, value } : { problem: rule.problems[0]?.message ?? "It cannot be read." };
}

/** `settingsFolder` is what a leading `/` stands for. */
function filePattern(path: string, list: List, settingsFolder: string): string {
  if (/^(?:\/\/|~\/)/.test(path)) return path;
  if (path.startsWith("/")) return settingsFolder + path;
  // A deny or an ask on one name, such as `./.env` or `secrets/**`, holds at any depth.
  const name = /^(?:\.\/)?([^/]+(?:\/\*\*)?)$/.exec(path)?.[1];
  if (list === "allow" || name === undefined) return path;
  return name.includes("/") ? `**/${name}` : name;
}

function mcpEntry(name: string, list: List): Carried {
  const [, pack = "", ...tool] = name.split("__");
  if (pack === "") return { problem: "It names no server." };
  if (list === "allow" && pack.includes("*"))
    return { problem: "Claude Code ignores an allow with a * in the server's name." };
  // A star in the joined name can stand for a part of both the server and the tool.
  if (pack.includes("*")) return { kind: "tools", targets: [{ tool: name }] };
  return { kind: "tools", targets: [tool.length > 0 ? { pack, tool: tool.join("__") } : { pack }] };
}

function wholeTool(tool: string, list: List): Carried {
  if (tool.startsWith("mcp__")) return mcpEntry(tool, list);
  if (tool.includes("*"))
    return list === "allow"
      ? { problem: "Claude Code ignores an allow with a * in the tool's name." }
      : { kind: "tools", targets: [{ tool }] };
  if (tool === "Edit")
    return list === "allow" ? { kind: "edits", value: "//" } : { kind: "tools", targets: EDITING_TOOLS };
  return { kind: "tools", targets: tool === "Agent" || tool === "Task" ? SUBAGENT_TOOLS : ownTools(tool) };
}

/** Reads a rule such as `Bash(git diff:*)`, or says why it cannot be carried over. */
export function readRule(text: string, list: List, settingsFolder: string): Carried {
  const [, tool, inside] = /^([\w*.-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  if (tool === undefined)
    return { problem: "It is not a tool's name, or a name with a pattern in parentheses." };
  if (!/^(?:[A-Z*]|mcp__)/.test(tool))
    return { problem: "Claude Code's tools start with a capital letter, or with mcp__." };
  if (inside === undefined || (inside === "*" && /^(?:Bash|PowerShell|WebFetch)$/.test(tool)))
    return wholeTool(tool, list);
  if (inside.trim() === "") return { problem: "Its parentheses are empty." };

  const isRead = /^(?:Read|Grep|Glob)$/.test(tool);
  if (isRead || EDITING_TOOLS.some((target) => target.tool === tool)) {
    if (list === "allow" && tool !== "Read" && tool !== "Edit")
      return {
        problem: `Claude Code ignores an allow on ${tool} with a path. Use ${isRead ? "Read" : "Edit"}.`,
      };
    if (inside.startsWith("!"))
      return { problem: "An exception depends on the order of the rules. Add it by hand." };
    return withValue(isRead ? "reads" : "edits", "path_like", filePattern(inside, list, settingsFolder));
  }
  if (tool === "Bash") return withValue("commands", "command_like", inside.replace(/:\*$/, " *"));
  if (tool === "WebFetch" && inside === "domain:*") return wholeTool(tool, list);
  if (tool === "WebFetch" && inside.startsWith("domain:"))
    return withValue("sites", "host_in", inside.slice("domain:".length));
  if ((tool === "Agent" || tool === "Task") && /^[\w -]+$/.test(inside))
    return { kind: "subagents", value: inside };
  return { problem: `There is no condition for this pattern of ${tool}.` };
}
