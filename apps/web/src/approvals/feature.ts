import { Hand } from "lucide-react";
import { lazy } from "react";
import { type Feature, page } from "../shell/feature.js";

const WaitingCount = lazy(async () => ({ default: (await import("./waiting-count.js")).WaitingCount }));

export const approvalsFeature: Feature = {
  navigation: [
    { section: "Tool calls", label: "Approvals", to: "/approvals", icon: Hand, badge: WaitingCount },
  ],
  routes: [
    page("approvals", async () => (await import("./approvals-page.js")).ApprovalsPage),
    page("approvals/:id", async () => (await import("./approval-page.js")).ApprovalPage),
  ],
};
