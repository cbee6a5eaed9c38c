import { SEVERITIES, type Severity } from "@rulebench/rule-eval";

const PROVIDERS = ["gemini", "openai-compatible"] as const;
const DEFAULT_GEMINI_MODEL = "gemini-3.8-flash";

export const HOW_TO_SET_UP =
  "No model is set up. Set GEMINI_API_KEY to use Gemini. For Ollama, llama.cpp or vLLM, set " +
  "RULEBENCH_LLM_PROVIDER=openai-compatible, RULEBENCH_LLM_BASE_URL (such as http://localhost:11434/v1) " +
  "and RULEBENCH_LLM_MODEL. Then start Rulebench again.";

export interface ModelSettings {
  provider: (typeof PROVIDERS)[number];
  baseUrl?: string;
  apiKey?: string;
  model: string;
  modelBySeverity: Partial<Record<Severity, string>>;
  /** For one request, not counting its wait for a free place. */
  timeoutMs: number;
  concurrency: number;
  retries: number;
}

function isWebAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password } = new URL(text);
  return /^https?:$/.test(protocol) && !username && !password;
}

/** Reads the model settings, or gives `undefined` when no model is set up. Throws naming every bad one. */
export function readModelSettings(env: Record<string, string | undefined>): ModelSettings | undefined {
  const problems: string[] = [];
  const text = (name: string): string | undefined => env[name]?.trim() || undefined;
  const whole = (name: string, fallback: number, least: number, most: number): number => {
    const value = Number(text(name) ?? fallback);
    if (!Number.isInteger(value) || value < least || value > most) {
      problems.push(`${name} must be a whole number from ${least} to ${most}, not "${text(name)}".`);
    }
    return value;
  };

  const named = text("RULEBENCH_LLM_PROVIDER") ?? "gemini";
  const provider = PROVIDERS.find((each) => each === named.toLowerCase());
  if (!provider) problems.push(`RULEBENCH_LLM_PROVIDER must be ${PROVIDERS.join(" or ")}, not "${named}".`);

  const baseUrl = text("RULEBENCH_LLM_BASE_URL");
  if (baseUrl && !isWebAddress(baseUrl)) {
    problems.push("RULEBENCH_LLM_BASE_URL must be an http:// or https:// address, with no password in it.");
  }
  if (provider === "openai-compatible") {
    for (const name of ["RULEBENCH_LLM_BASE_URL", "RULEBENCH_LLM_MODEL"]) {
      if (!text(name)) problems.push(`${name} is needed when RULEBENCH_LLM_PROVIDER is openai-compatible.`);
    }
  }
  const limits = {
    timeoutMs: whole("RULEBENCH_LLM_TIMEOUT_MS", 60_000, 1, 600_000),
    concurrency: whole("RULEBENCH_LLM_CONCURRENCY", 16, 1, 256),
    retries: whole("RULEBENCH_LLM_RETRIES", 2, 0, 10),
  };
  if (!provider || problems.length > 0) throw new Error(problems.join("\n"));

  // Each provider has a key of its own, so that a Gemini key never goes to another maker's server.
  const apiKey = text(provider === "gemini" ? "GEMINI_API_KEY" : "RULEBENCH_LLM_API_KEY");
  if (provider === "gemini" && !apiKey) return undefined;
  return {
    provider,
    baseUrl,
    apiKey,
    model: text("RULEBENCH_LLM_MODEL") ?? DEFAULT_GEMINI_MODEL,
    modelBySeverity: Object.fromEntries(
      SEVERITIES.map((each) => [each, text(`RULEBENCH_LLM_MODEL_${each}`)]),
    ),
    ...limits,
  };
}
