import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { RouteObject } from "react-router";

export interface NavigationEntry {
  readonly section: "Tool calls" | "Simulation" | "Judged rules" | "Workspace";
  readonly label: string;
  readonly to: string;
  readonly icon: LucideIcon;
  /** Shown after the label. Import it with `lazy`. */
  readonly badge?: ComponentType;
  readonly adminOnly?: boolean;
}

/** What a feature adds to the app. Its file loads with the shell, so it imports pages only through `page`. */
export interface Feature {
  readonly navigation: readonly NavigationEntry[];
  readonly routes: readonly RouteObject[];
}

export interface PageOptions {
  /** A member who is not an admin sees "not permitted" in place of this page and its children. */
  readonly adminOnly?: boolean;
  readonly children?: RouteObject[];
}

/**
 * A route whose code loads on first use.
 *
 * @example page("members", async () => (await import("./members-page.js")).MembersPage, { adminOnly: true })
 */
export function page(
  path: string,
  load: () => Promise<ComponentType>,
  { adminOnly = false, children }: PageOptions = {},
): RouteObject {
  return { path, lazy: { Component: load }, handle: { adminOnly }, children };
}
