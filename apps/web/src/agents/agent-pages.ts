import type { LucideIcon } from "lucide-react";
import type { RouteObject } from "react-router";

/** Pages of one agent, with their entries in its sidebar. Addresses are relative to `/agents/:agent_id/`. */
export interface AgentPages {
  readonly links: readonly { to: string; label: string; icon: LucideIcon }[];
  readonly routes: readonly RouteObject[];
}
