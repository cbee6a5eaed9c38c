import { Readable } from "node:stream";
import { AnswerSchema, CallOutcomeSchema, ShownOutcomeSchema } from "@rulebench/policy-core/schemas";
import {
  AnswerReply,
  answerCall,
  CallReport,
  getHistorySettings,
  getRecordedCall,
  HistoryFilters,
  HistoryNames,
  HistoryNamesQuery,
  HistoryPage,
  HistoryQuery,
  HistorySettings,
  HistorySummary,
  IdParams,
  listHistoryNames,
  listToolHistory,
  NoContent,
  RecordedCall,
  readToolHistory,
  requireUnlimitedKey,
  saveHistorySettings,
  scopeFor,
  settleCall,
  summariseToolHistory,
  takeReport,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Tool History"];
const config = { permission: "member" } as const;
const description = "A member who is not an admin gets only the calls made for them.";

export const toolHistoryRoutes: Routes = (api, service) => {
  api.get(
    "/tool-calls",
    {
      config,
      schema: {
        tags,
        summary: "List real calls, newest first",
        description,
        querystring: HistoryQuery,
        response: { 200: HistoryPage },
      },
    },
    ({ caller, query }) => listToolHistory(service, caller.workspace_id, scopeFor(caller, query)),
  );

  api.get(
    "/tool-calls/summary",
    {
      config,
      schema: {
        tags,
        summary: "Count decisions over time",
        description,
        querystring: HistoryFilters,
        response: { 200: HistorySummary },
      },
    },
    ({ caller, query }) => summariseToolHistory(service, caller.workspace_id, scopeFor(caller, query)),
  );

  api.get(
    "/tool-calls/names",
    {
      config,
      schema: {
        tags,
        summary: "Search the people, agents, tools or rules that calls name",
        description,
        querystring: HistoryNamesQuery,
        response: { 200: HistoryNames },
      },
    },
    ({ caller, query }) => listHistoryNames(service, caller, query),
  );

  api.get(
    "/tool-calls/export",
    {
      config,
      schema: {
        tags,
        summary: "Download calls as JSON Lines, which `rulebench check` reads",
        description,
        querystring: HistoryFilters,
        response: {
          200: {
            description: "One call a line.",
            content: { "application/x-ndjson": { schema: Type.String() } },
          },
        },
      },
    },
    async ({ caller, query }, reply) => {
      async function* lines(): AsyncGenerator<string> {
        for await (const page of readToolHistory(service, caller.workspace_id, scopeFor(caller, query))) {
          yield page.map((call) => `${JSON.stringify(call)}\n`).join("");
        }
      }
      reply
        .type("application/x-ndjson")
        .header("content-disposition", 'attachment; filename="tool-history.jsonl"');
      return reply.send(Readable.from(lines(), { objectMode: false }) as never);
    },
  );

  api.get(
    "/tool-calls/:id",
    {
      config,
      schema: {
        tags,
        summary: "Read a call",
        description,
        params: IdParams,
        response: { 200: RecordedCall },
      },
    },
    ({ caller, params }) => getRecordedCall(service, caller, params.id),
  );

  api.put(
    "/tool-calls/:id/answer",
    {
      config: { permission: "any", anyText: ["note"] },
      schema: {
        tags,
        summary: "Report the answer that you got to an ask",
        params: IdParams,
        body: AnswerSchema,
        response: { 200: AnswerReply },
      },
    },
    ({ caller, params, body }) => answerCall(service, caller, params.id, body),
  );

  api.put(
    "/tool-calls/:id/outcome",
    {
      config: { permission: "any", anyText: ["result", "error"] },
      schema: {
        tags,
        summary: "Report how a call that you recorded ended",
        params: IdParams,
        description:
          "Where the decision has `redact`, the reply is the outcome to give the model. Otherwise it is 204.",
        body: CallOutcomeSchema,
        response: { 200: ShownOutcomeSchema, 204: NoContent },
      },
    },
    async ({ caller, params, body }, reply) => {
      return (await settleCall(service, caller, params.id, body)) ?? reply.code(204).send(null);
    },
  );

  api.post(
    "/tool-calls/batch",
    {
      config: { permission: "admin_or_service", anyText: ["calls", "answers", "outcomes"] },
      bodyLimit: 16 * 1024 * 1024,
      schema: {
        tags,
        summary: "Record calls that a client decided in its own process",
        body: CallReport,
        response: { 204: NoContent },
      },
    },
    async ({ caller, body }, reply) => {
      requireUnlimitedKey(caller);
      await takeReport(service, caller, body);
      return reply.code(204).send(null);
    },
  );

  api.get(
    "/tool-history-settings",
    {
      config: { permission: "admin" },
      schema: {
        tags,
        summary: "Read what is masked, and how long calls are kept",
        response: { 200: HistorySettings },
      },
    },
    ({ caller }) => getHistorySettings(service, caller.workspace_id),
  );

  api.put(
    "/tool-history-settings",
    {
      config: { permission: "admin" },
      schema: {
        tags,
        summary: "Set what is masked, and how long calls are kept",
        body: HistorySettings,
        response: { 200: HistorySettings },
      },
    },
    ({ caller, body }) => saveHistorySettings(service, caller, body),
  );
};
