import {
  Approval,
  ApprovalDetails,
  ApprovalQuery,
  ApprovalsPage,
  ApprovalsQuery,
  answerApproval,
  getApproval,
  IdParams,
  listApprovals,
  NewApprovalAnswer,
} from "@rulebench/service";
import { type Routes, signalOf } from "../../http/api.js";

const tags = ["Approvals"];

export const approvalRoutes: Routes = (api, service) => {
  // A wait must not hold up a shutdown.
  const waits = new Set<AbortController>();
  api.addHook("preClose", async () => {
    for (const wait of waits) wait.abort();
  });

  api.get(
    "/approvals",
    {
      config: { permission: "member" },
      schema: {
        tags,
        summary: "List requests for approval, newest first",
        description: "A member who is not an admin gets their own requests and those that name them.",
        querystring: ApprovalsQuery,
        response: { 200: ApprovalsPage },
      },
    },
    ({ caller, query }) => listApprovals(service, caller, query),
  );

  api.get(
    "/approvals/:id",
    {
      config: { permission: "any" },
      schema: {
        tags,
        summary: "Read a request for approval, or wait for its answer",
        description: "A service's key reads only the requests that it made.",
        params: IdParams,
        querystring: ApprovalQuery,
        response: { 200: ApprovalDetails },
      },
    },
    ({ caller, params, query }, reply) => {
      const wait = new AbortController();
      waits.add(wait);
      const signal = AbortSignal.any([wait.signal, signalOf(reply)]);
      return getApproval(service, caller, params.id, { ...query, signal }).finally(() => waits.delete(wait));
    },
  );

  api.post(
    "/approvals/:id/answer",
    {
      config: { permission: "member", anyText: ["note"] },
      schema: {
        tags,
        summary: "Approve or deny a request",
        description: "The first answer holds. A later one, or one after it has expired, gets 409.",
        params: IdParams,
        body: NewApprovalAnswer,
        response: { 200: Approval },
      },
    },
    ({ caller, params, body }) => answerApproval(service, caller, params.id, body),
  );
};
