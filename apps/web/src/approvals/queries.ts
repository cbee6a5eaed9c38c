import type { Reply } from "../api/index.js";

export type Approval = Reply<"get", "/api/v1/approvals">["items"][number];
export type ApprovalDetails = Reply<"get", "/api/v1/approvals/{id}">;

export const APPROVALS_KEY = "approvals";

/** How often what is on show is read again, since requests come and go with no action of the reader's. */
export const REFRESH_MS = 5000;
