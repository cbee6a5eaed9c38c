import { JudgementSchema, SuggestionSchema } from "@rulebench/rule-eval";
import {
  EvaluationReply,
  EvaluationRequest,
  evaluateInPlayground,
  evaluateInProduction,
  getModelStatus,
  ModelStatus,
  PlaygroundRequest,
  SuggestionRequest,
  suggestPlaygroundInput,
} from "@rulebench/service";
import type { Routes } from "../../http/api.js";
import { signalOf } from "../../http/api.js";

/** Room for the largest code that can be judged, in any script. */
const bodyLimit = 8 * 1024 * 1024;
const tags = ["Judging"];

export const judgingRoutes: Routes = (api, service) => {
  api.post(
    "/playground/evaluate",
    {
      config: {
        previews: true,
        permission: "member",
        modelBacked: true,
        anyText: ["sample_code", "sample_facts"],
        exactNumbers: true,
      },
      bodyLimit,
      schema: {
        tags,
        summary: "Judge a sample against one rule, storing nothing",
        body: PlaygroundRequest,
        response: { 200: JudgementSchema },
      },
    },
    ({ caller, body }, reply) => evaluateInPlayground(service, caller.workspace_id, body, signalOf(reply)),
  );

  api.post(
    "/playground/suggest-input",
    {
      config: { permission: "member", modelBacked: true },
      schema: {
        tags,
        summary: "Have the model write a violating or a compliant sample",
        body: SuggestionRequest,
        response: { 200: SuggestionSchema },
      },
    },
    ({ caller, body }, reply) => suggestPlaygroundInput(service, caller.workspace_id, body, signalOf(reply)),
  );

  api.post(
    "/evaluate",
    {
      config: {
        previews: true,
        permission: "any",
        modelBacked: true,
        anyText: ["diff", "files", "facts"],
        exactNumbers: true,
      },
      bodyLimit,
      schema: {
        tags,
        summary: "Judge a change or facts against the rules in force, cached and audited",
        body: EvaluationRequest,
        response: { 200: EvaluationReply },
      },
    },
    ({ caller, body }, reply) => evaluateInProduction(service, caller, body, signalOf(reply)),
  );

  api.get(
    "/model",
    {
      config: { permission: "any" },
      schema: { tags, summary: "See whether a model is set up", response: { 200: ModelStatus } },
    },
    () => getModelStatus(service),
  );
};
