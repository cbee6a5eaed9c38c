import type { ReactNode } from "react";

/** Offers an admin the sample while the workspace is empty. Shown above each Permissions tab. */
export function SampleOffer(): ReactNode {
  return null;
}
