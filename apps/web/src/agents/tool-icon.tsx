import { Bot, Box, Globe, type LucideIcon, Network, Puzzle, Server, Wrench } from "lucide-react";
import type { ReactNode } from "react";

const KINDS = new Map<string, { icon: LucideIcon; label: string }>([
  ["custom_api", { icon: Globe, label: "Custom API" }],
  ["mcp", { icon: Server, label: "MCP tool" }],
  ["plugin", { icon: Puzzle, label: "Plugin tool" }],
  ["agent", { icon: Bot, label: "Other agent" }],
  ["a2a", { icon: Network, label: "A2A agent" }],
  ["built_in", { icon: Box, label: "Built-in tool" }],
]);

export function ToolIcon({ kind }: { kind: string }): ReactNode {
  const { icon: Icon, label } = KINDS.get(kind) ?? { icon: Wrench, label: "Tool" };
  return <Icon role="img" aria-label={label} color="var(--mantine-color-dimmed)" />;
}
