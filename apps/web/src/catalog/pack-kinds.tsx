import { Group } from "@mantine/core";
import { Box, Globe, List, type LucideIcon, Network, Puzzle, Server } from "lucide-react";
import type { ReactNode } from "react";
import type { Pack } from "./queries.js";

export const PACK_KINDS: Readonly<Record<Pack["kind"], { label: string; icon: LucideIcon }>> = {
  mcp: { label: "MCP server", icon: Server },
  listed: { label: "Tool list", icon: List },
  custom_api: { label: "Custom APIs", icon: Globe },
  plugin: { label: "Plugin", icon: Puzzle },
  a2a: { label: "A2A agent", icon: Network },
  built_in: { label: "Built-in", icon: Box },
};

/** People write or import the tools of these packs. The others list their own. */
export const isWritten = (kind: Pack["kind"]): boolean => kind === "listed" || kind === "custom_api";

/** The hosted gateway can call the tools of these packs. */
export const isServable = (kind: Pack["kind"]): boolean => kind !== "listed" && kind !== "built_in";

export function PackKindLabel({ kind }: Pick<Pack, "kind">): ReactNode {
  const { label, icon: Icon } = PACK_KINDS[kind];
  return (
    <Group component="span" gap={6} wrap="nowrap" style={{ whiteSpace: "nowrap" }}>
      <Icon size={14} />
      {label}
    </Group>
  );
}
