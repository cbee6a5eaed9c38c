import type { ReactNode } from "react";
import { analysisTabs } from "../analysis/links.js";
import { SampleOffer } from "../catalog/sample-offer.js";
import { useDraft } from "../tool-rules/draft/use-draft.js";
import { Page } from "../ui/index.js";

const OTHER_TABS = [
  { label: "Simulator", to: "/permissions/simulator" },
  ...analysisTabs,
  { label: "Memory", to: "/permissions/memory" },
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
  const { draft } = useDraft();
  return (
    <Page
      title="Permissions"
      description="Decide which tool calls run, and find out why one did not."
      tabs={[
        { label: draft ? "Tool rules (unsaved)" : "Tool rules", to: "/permissions/rules" },
        ...OTHER_TABS,
      ]}
      actions={actions}
    >
      <SampleOffer />
      {children}
    </Page>
  );
}
