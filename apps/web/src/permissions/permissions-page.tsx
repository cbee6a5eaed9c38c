import type { ReactNode } from "react";
import { analysisTabs } from "../analysis/feature.js";
import { SampleOffer } from "../catalog/sample-offer.js";
import { Page } from "../ui/index.js";

const TABS = [
  { label: "Tool rules", to: "/permissions/rules" },
  { label: "Simulator", to: "/permissions/simulator" },
  ...analysisTabs,
  { label: "Revisions", to: "/permissions/revisions" },
];

/** The frame of every tab under Permissions. `actions` go in the top right. */
export function PermissionsPage({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Page
      title="Permissions"
      description="Decide which tool calls run, and find out why one did not."
      tabs={TABS}
      actions={actions}
    >
      <SampleOffer />
      {children}
    </Page>
  );
}
