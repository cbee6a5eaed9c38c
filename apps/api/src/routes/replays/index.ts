import {
  deleteReplay,
  getReplay,
  IdParams,
  listReplays,
  NoContent,
  previewToolRules,
  ReplayDetail,
  ReplayRequest,
  ReplaySummary,
  startReplay,
  ToolRulesPreview,
  ToolRulesPreviewRequest,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { POLICY_BODY_LIMIT } from "../tool-rules/index.js";

const tags = ["Replays"];
const config = { permission: "admin" } as const;

export const replayRoutes: Routes = (api, service) => {
  api.post(
    "/tool-rules/preview",
    {
      config: { ...config, previews: true },
      bodyLimit: POLICY_BODY_LIMIT,
      schema: {
        tags: ["Tool rules"],
        summary: "See what saving a draft would do",
        description:
          "Gives the rules that change, the recent calls that would flip and the saved tests that would fail. It writes nothing.",
        body: ToolRulesPreviewRequest,
        response: { 200: ToolRulesPreview },
      },
    },
    ({ caller, body }) => previewToolRules(service, caller.workspace_id, body),
  );

  api.post(
    "/replays",
    {
      config: { ...config, previews: true },
      bodyLimit: POLICY_BODY_LIMIT,
      schema: {
        tags,
        summary: "Start a replay of Tool History",
        description: "It runs in the worker, and calls no tool and no classifier.",
        body: ReplayRequest,
        response: { 202: ReplayDetail },
      },
    },
    async ({ caller, body }, reply) => reply.status(202).send(await startReplay(service, caller, body)),
  );

  api.get(
    "/replays",
    {
      config,
      schema: {
        tags,
        summary: "List the latest replays",
        response: { 200: Type.Object({ items: Type.Array(ReplaySummary) }) },
      },
    },
    async ({ caller }) => ({ items: await listReplays(service, caller.workspace_id) }),
  );

  api.get(
    "/replays/:id",
    {
      config,
      schema: {
        tags,
        summary: "Read a replay's progress and report",
        params: IdParams,
        response: { 200: ReplayDetail },
      },
    },
    ({ caller, params }) => getReplay(service, caller.workspace_id, params.id),
  );

  api.delete(
    "/replays/:id",
    {
      config,
      schema: { tags, summary: "Stop and delete a replay", params: IdParams, response: { 204: NoContent } },
    },
    async ({ caller, params }, reply) => {
      await deleteReplay(service, caller.workspace_id, params.id);
      return reply.status(204).send(null);
    },
  );
};
