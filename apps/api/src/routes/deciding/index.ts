import type { IncomingHttpHeaders } from "node:http";
import { traceparentIn } from "@rulebench/policy-core";
import {
  CallRequest,
  ClassifierRun,
  DecisionReply,
  decideAndRecord,
  decideToolCall,
  NoContent,
  RecordedCallRequest,
  requireUnlimitedKey,
  runClassifier,
  SimulatorReply,
  SimulatorRequest,
  Snapshot,
  simulateToolCall,
  snapshotOf,
  ToolCallReply,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { signalOf } from "../../http/api.js";
import { POLICY_BODY_LIMIT } from "../tool-rules/index.js";

const tags = ["Tool calls"];
// A tool may be called with any text, and must be decided all the same.
const anyText = ["params", "call"];

function withTrace<Body extends CallRequest>(body: Body, headers: IncomingHttpHeaders): Body {
  const traceparent = traceparentIn(headers.traceparent);
  return traceparent ? { traceparent, ...body } : body;
}

export const decidingRoutes: Routes = (api, service) => {
  api.post(
    "/simulator/tool-call",
    {
      config: { permission: "admin", previews: true, anyText },
      bodyLimit: POLICY_BODY_LIMIT,
      schema: {
        tags,
        summary: "Explain what the rules would decide, and write nothing",
        body: SimulatorRequest,
        response: { 200: SimulatorReply },
      },
    },
    ({ caller, body }) => simulateToolCall(service, caller, body),
  );

  api.post(
    "/tool-calls",
    {
      config: { permission: "any", anyText },
      schema: {
        tags,
        summary: "Decide a real call and record it in Tool History",
        headers: Type.Object({
          "idempotency-key": Type.Optional(
            Type.String({
              minLength: 1,
              maxLength: 500,
              description: "A repeat with the same key gets the first answer, and is stored once.",
            }),
          ),
        }),
        body: RecordedCallRequest,
        response: { 200: ToolCallReply },
      },
    },
    ({ caller, body, headers }) =>
      decideAndRecord(service, caller, withTrace(body, headers), headers["idempotency-key"]),
  );

  api.post(
    "/decisions",
    {
      config: { permission: "any", previews: true, anyText },
      schema: {
        tags,
        summary: "Decide a real call without recording it",
        body: CallRequest,
        response: { 200: DecisionReply },
      },
    },
    ({ caller, body, headers }) => decideToolCall(service, caller, withTrace(body, headers)),
  );

  api.get(
    "/snapshot",
    {
      config: { permission: "admin_or_service" },
      schema: {
        tags,
        summary: "All that a client needs to decide in its own process",
        description: "Send the last `ETag` as `If-None-Match` to get 304 while nothing has changed.",
        response: { 200: Snapshot, 304: NoContent },
      },
    },
    async ({ caller, headers }, reply) => {
      requireUnlimitedKey(caller);
      const { text, etag } = await snapshotOf(service, caller.workspace_id);
      reply.header("etag", etag);
      // A proxy that compresses marks the tag as weak.
      if (headers["if-none-match"]?.includes(etag)) return reply.code(304).send(null);
      return reply.type("application/json").send(text as never);
    },
  );

  api.post(
    "/classifiers/run",
    {
      config: { permission: "admin_or_service", anyText },
      schema: {
        tags,
        summary: "Run a classifier that the rules name, for a client that decides in its own process",
        body: ClassifierRun,
        response: { 200: Type.Object({ answer: Type.Unknown() }) },
      },
    },
    async ({ caller, body }, reply) => ({
      answer: await runClassifier(service, caller, body, signalOf(reply)),
    }),
  );
};
