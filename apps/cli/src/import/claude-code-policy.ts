import type { Condition, FileAccess, PolicyDocument, ToolRule } from "@rulebench/policy-core";
import { EDITING_TOOLS, type Entry, type List, ownTools, SUBAGENT_TOOLS } from "./claude-code-rule.js";

export type Entries = Readonly<Record<List, readonly Entry[]>>;

type Scope = Pick<ToolRule, "targets" | "conditions" | "if_unknown">;
type Kind = Exclude<Entry["kind"], "tools">;

const EFFECTS = { deny: "block", ask: "ask", allow: "allow" } as const;
const REASONS = { deny: "The settings deny this.", ask: "The settings ask about this.", allow: undefined };

/** Claude Code prompts before these change, whatever is allowed, and a hook's allow would lift that. */
const PROTECTED = [".git/", "**/.claude/**", ".mcp.json", ".vscode/", ".idea/", ".husky/"]
  .concat([
    ".bashrc",
    ".bash_profile",
    ".zshrc",
    ".zprofile",
    ".profile",
    ".gitconfig",
    ".gitmodules",
    ".claude.json",
  ])
  .map((pattern) => `!${pattern}`);

const files = (accesses: FileAccess[], value: string[], match: "any" | "all"): Condition => ({
  files: accesses,
  op: "path_like",
  value,
  match,
});

const commands = (value: string[], match: "any" | "all"): Condition => ({
  path: "command",
  op: "command_like",
  value,
  match,
});

const sites = (value: string[]): Scope => ({
  targets: ownTools("WebFetch"),
  conditions: [{ path: "url", op: "host_in", value }],
});

const subagents = (value: string[]): Scope => ({
  targets: SUBAGENT_TOOLS,
  conditions: [{ path: "subagent_type", op: "in", value }],
});

// Claude Code goes by the text of a call, so what the text does not show is left to it.
const STOPPING: Record<Kind, (values: string[]) => Scope> = {
  reads: (values) => ({
    if_unknown: "skip",
    targets: [{ pack: "claude-code" }],
    conditions: [files(["read", "list"], values, "any")],
  }),
  edits: (values) => ({
    if_unknown: "skip",
    targets: [{ pack: "claude-code" }],
    conditions: [files(["write", "delete"], values, "any")],
  }),
  commands: (values) => ({
    if_unknown: "skip",
    targets: ownTools("Bash", "Monitor"),
    conditions: [commands(values, "any")],
  }),
  sites,
  subagents,
};

const ALLOWING: Record<Kind, (values: string[]) => Scope> = {
  reads: (values) => ({
    targets: ownTools("Read", "Grep", "Glob"),
    conditions: [files(["read", "list"], values, "all")],
  }),
  edits: (values) => ({
    targets: EDITING_TOOLS,
    conditions: [files(["write"], [...values, ...PROTECTED], "all")],
  }),
  commands: (values) => ({
    targets: ownTools("Bash"),
    // A variable or a substitution could hide what a deny is about.
    conditions: [commands(values, "all"), { path: "command", op: "matches", value: "[$`]", not: true }],
  }),
  sites,
  subagents,
};

const valuesOf = (entries: readonly Entry[], kind: Kind): string[] => [
  ...new Set(entries.flatMap((entry) => (entry.kind === kind ? entry.value : []))),
];

function rulesOf(list: List, entries: readonly Entry[]): ToolRule[] {
  const rule = (kind: string, scope: Scope): ToolRule => ({
    id: `${list}-${kind}`,
    effect: EFFECTS[list],
    reason: REASONS[list],
    ...scope,
  });
  const targets = entries.flatMap((entry) => (entry.kind === "tools" ? entry.targets : []));
  const rules = Object.entries(list === "allow" ? ALLOWING : STOPPING).flatMap(([kind, scopeOf]) => {
    const values = valuesOf(entries, kind as Kind);
    return values.length > 0 ? rule(kind, scopeOf(values)) : [];
  });
  // Claude Code does not edit a file that it may not read.
  const unread = list === "deny" ? valuesOf(entries, "reads") : [];
  if (unread.length > 0)
    rules.push(
      rule("edits-of-unread", {
        if_unknown: "skip",
        targets: EDITING_TOOLS,
        conditions: [files(["write"], unread, "any")],
      }),
    );
  return targets.length > 0 ? [rule("tools", { targets }), ...rules] : rules;
}

/** An allowed command still prompts when it reaches outside the project. */
function limitsOfCommands(allowed: readonly Entry[]): ToolRule[] {
  const listed = valuesOf(allowed, "commands");
  const outside = (id: string, accesses: FileAccess[], patterns: string[]): ToolRule => ({
    id,
    effect: "ask",
    reason: "The command is allowed, but not on that file.",
    if_unknown: "skip",
    targets: ownTools("Bash"),
    conditions: [commands(listed, "all"), { ...files(accesses, ["./", ...patterns], "any"), not: true }],
  });
  if (listed.length === 0) return [];
  const beyond = (kind: Kind): string[] =>
    valuesOf(allowed, kind).filter((pattern) => /^(?:~|\/\/)/.test(pattern));
  return [
    outside("commands-reading-outside", ["read", "list"], beyond("reads")),
    outside("commands-writing-outside", ["write", "delete"], [...beyond("edits"), ...PROTECTED]),
  ];
}

/** Deny beats ask, which beats allow. The default says nothing, and so leaves the call to the host. */
export const policyOf = ({ deny, ask, allow }: Entries): PolicyDocument => ({
  version: 1,
  default: "allow",
  rules: [
    ...rulesOf("deny", deny),
    ...rulesOf("ask", ask),
    ...limitsOfCommands(allow),
    ...rulesOf("allow", allow),
  ],
});
