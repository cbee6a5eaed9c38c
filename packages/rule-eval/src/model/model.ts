import type { Severity } from "../rules/keywords.js";

export interface ModelRequest {
  /** The instructions. */
  system: string;
  /** The material to work on, delimited as data. */
  prompt: string;
  /** The JSON Schema of the answer, in the subset that every provider takes. */
  schema: Record<string, unknown>;
  /** The severity of the rule in question, for set-ups that choose a model by it. */
  severity?: Severity;
  signal?: AbortSignal;
}

export interface ModelReply {
  text: string;
  /** How the answer ended. Only `stop`, the default, is an answer. */
  finish?: "stop" | "cut_off" | "blocked";
  /** The provider's own word for an ending other than `stop`. */
  finish_detail?: string;
  /** The model version that the provider reports. */
  model_id?: string;
  input_tokens?: number;
  output_tokens?: number;
}

/** A language model. It throws when it cannot be reached; retrying that is its own business. */
export type Model = (request: ModelRequest) => Promise<ModelReply | string>;

/** What some model calls cost, failed attempts included. */
export interface Usage {
  model_ids: string[];
  input_tokens: number;
  output_tokens: number;
}

export function addUsage(usages: readonly Usage[]): Usage {
  return {
    model_ids: [...new Set(usages.flatMap((usage) => usage.model_ids))],
    input_tokens: usages.reduce((sum, usage) => sum + usage.input_tokens, 0),
    output_tokens: usages.reduce((sum, usage) => sum + usage.output_tokens, 0),
  };
}
