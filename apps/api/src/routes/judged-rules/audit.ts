import {
  AuditEntry,
  AuditPage,
  AuditQuery,
  AuditVerification,
  getAuditEntry,
  IdParams,
  listAudit,
  verifyAudit,
} from "@rulebench/service";
import type { Routes } from "../../http/api.js";

const tags = ["Audit log"];
const config = { permission: "admin" } as const;

export const auditRoutes: Routes = (api, service) => {
  api.get(
    "/audit",
    {
      config,
      schema: {
        tags,
        summary: "List production verdicts, newest first",
        querystring: AuditQuery,
        response: { 200: AuditPage },
      },
    },
    ({ caller, query }) => listAudit(service, caller.workspace_id, query),
  );

  api.get(
    "/audit/verify",
    { config, schema: { tags, summary: "Check the hash chain", response: { 200: AuditVerification } } },
    ({ caller }) => verifyAudit(service, caller.workspace_id),
  );

  api.get(
    "/audit/:id",
    {
      config,
      schema: {
        tags,
        summary: "Read an entry with its whole input",
        params: IdParams,
        response: { 200: AuditEntry },
      },
    },
    ({ caller, params }) => getAuditEntry(service, caller.workspace_id, params.id),
  );
};
