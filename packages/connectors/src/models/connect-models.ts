import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { type Model, ModelError, type ModelReply, type ModelRequest } from "@rulebench/rule-eval";
import { simulateStreamingMiddleware, wrapLanguageModel } from "ai";
import PQueue from "p-queue";
import { finishReasons } from "./finish-reasons.js";
import { geminiTools } from "./gemini-tools.js";
import { type Priority, pacing } from "./pacing.js";
import { HOW_TO_SET_UP, type ModelSettings, readModelSettings } from "./settings.js";

type LanguageModel = ReturnType<typeof wrapLanguageModel>;
type Generated = Awaited<ReturnType<LanguageModel["doGenerate"]>>;

export interface Models {
  /** `undefined` when no model is set up. It holds the key, so never show it whole. */
  settings: ModelSettings | undefined;
  /** Gives the settings, or throws the `ModelError` that says how to set a model up. */
  requireSettings(): ModelSettings;
  /** The model as `@rulebench/rule-eval` takes it. */
  ask: Model;
  /** The same, for bulk work: at the concurrency limit, other requests go first. */
  askInBackground: Model;
  /** The AI SDK's model, under the same limit, time-out and retries. It defaults to the one that is set up. */
  languageModel(modelId?: string): LanguageModel;
}

function providerModel({ provider, baseUrl, apiKey }: ModelSettings, modelId: string): LanguageModel {
  if (provider === "openai-compatible") {
    // The SDK keeps a thought signature under this name, and sends back only those that it finds under "google".
    const options = { name: "google", baseURL: baseUrl ?? "", apiKey, supportsStructuredOutputs: true };
    return wrapLanguageModel({
      model: createOpenAICompatible(options).chatModel(modelId),
      middleware: [finishReasons, ...(/gemini/i.test(modelId) ? [geminiTools(provider)] : [])],
      providerId: provider,
    });
  }
  // Gemini takes the name in the URL's path, and an agent's author chooses it.
  if (!/^((tunedM|m)odels\/)?\w[\w.-]*$/.test(modelId)) {
    throw new ModelError("provider_error", `"${modelId}" is not the name of a Gemini model.`);
  }
  const model = createGoogleGenerativeAI({ baseURL: baseUrl, apiKey }).languageModel(modelId);
  return wrapLanguageModel({ model, middleware: geminiTools(provider) });
}

function finishOf({ finishReason }: Generated): ModelReply["finish"] {
  if (finishReason.unified === "stop") return "stop";
  return finishReason.unified === "content-filter" ? "blocked" : "cut_off";
}

function toReply(result: Generated, requested: string): ModelReply {
  // The SDK does not pass on Gemini's `modelVersion`, which differs from the name when an old one is rerouted.
  const version = (result.response?.body as { modelVersion?: unknown } | undefined)?.modelVersion;
  return {
    text: result.content.map((part) => (part.type === "text" ? part.text : "")).join(""),
    finish: finishOf(result),
    finish_detail: result.finishReason.raw,
    model_id: typeof version === "string" ? version : (result.response?.modelId ?? requested),
    input_tokens: result.usage.inputTokens.total,
    output_tokens: result.usage.outputTokens.total,
  };
}

/**
 * Connects to the model that the settings in `env` name. Bad settings throw at once; with no model set up,
 * only using it throws. Keep one for the process: the concurrency limit is its own.
 */
export function connectModels(env: Record<string, string | undefined>): Models {
  const settings = readModelSettings(env);
  const queue = new PQueue({ concurrency: settings?.concurrency ?? 1 });

  function requireSettings(): ModelSettings {
    if (!settings) throw new ModelError("not_configured", HOW_TO_SET_UP);
    return settings;
  }

  function languageModel(priority: Priority, modelId?: string): LanguageModel {
    const settings = requireSettings();
    const middleware = [simulateStreamingMiddleware(), pacing(settings, queue, priority)];
    return wrapLanguageModel({ model: providerModel(settings, modelId || settings.model), middleware });
  }

  async function ask(
    priority: Priority,
    { system, prompt, schema, severity, signal }: ModelRequest,
  ): Promise<ModelReply> {
    const model = languageModel(priority, severity && requireSettings().modelBySeverity[severity]);
    // No temperature (deprecated) and no cap on output (thinking counts against it).
    const result = await model.doGenerate({
      prompt: [
        { role: "system", content: system },
        { role: "user", content: [{ type: "text", text: prompt }] },
      ],
      responseFormat: { type: "json", schema },
      abortSignal: signal,
    });
    return toReply(result, model.modelId);
  }

  return {
    settings,
    requireSettings,
    ask: (request) => ask("foreground", request),
    askInBackground: (request) => ask("background", request),
    languageModel: (modelId) => languageModel("foreground", modelId),
  };
}
