import type { ReactNode } from "react";

/** The Simulator's Resource access mode. */
export function ResourceAccess(): ReactNode {
  return null;
}
