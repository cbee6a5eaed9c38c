import { hiddenTools, RedactedTools, redactedTools, ToolListing } from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Tool calls"];

export const listingRoutes: Routes = (api, service) => {
  api.get(
    "/redacted-tools",
    {
      config: { permission: "any" },
      schema: {
        tags,
        summary: "List the tools whose results may be redacted",
        response: { 200: RedactedTools },
      },
    },
    ({ caller }) => redactedTools(service, caller.workspace_id),
  );

  api.post(
    "/hidden-tools",
    {
      config: { permission: "any", previews: true, anyText: ["tools"] },
      schema: {
        tags,
        summary: "Find those of an MCP server's tools that no rule could let a person run",
        body: ToolListing,
        response: { 200: Type.Object({ tools: Type.Array(Type.String()) }) },
      },
    },
    ({ caller, body }) => hiddenTools(service, caller, body),
  );
};
