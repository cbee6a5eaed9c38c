import { Hand } from "lucide-react";
import { type Feature, page } from "../shell/feature.js";
import { WaitingCount } from "./waiting-count.js";

export const approvalsFeature: Feature = {
  navigation: [
    { section: "Tool calls", label: "Approvals", to: "/approvals", icon: Hand, badge: WaitingCount },
  ],
  routes: [
    page("approvals", async () => (await import("./approvals-page.js")).ApprovalsPage),
    page("approvals/:id", async () => (await import("./approval-page.js")).ApprovalPage),
  ],
};
