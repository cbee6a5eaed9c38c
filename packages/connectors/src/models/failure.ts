import { ModelError } from "@rulebench/rule-eval";
import { APICallError } from "ai";
import type { ModelSettings } from "./settings.js";

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 65_000;
const LONGEST_QUOTE = 300;

/** What to report, and how long to wait if it is worth another try. */
export interface Failure {
  error: ModelError;
  retryInMs?: number;
}

/** Gemini states the delay in the body's `RetryInfo`; other servers in a header, as seconds or a date. */
function statedDelayMs({ responseBody = "", responseHeaders = {} }: APICallError): number | undefined {
  const stated = /"retryDelay"\s*:\s*"([\d.]+)s"/.exec(responseBody)?.[1] ?? responseHeaders["retry-after"];
  if (!stated) return undefined;
  const delay = Number.isNaN(Number(stated)) ? Date.parse(stated) - Date.now() : Number(stated) * 1000;
  return Number.isNaN(delay) ? undefined : Math.max(0, delay);
}

const isLastingQuota = ({ responseBody = "" }: APICallError): boolean =>
  /"quotaId"\s*:\s*"\w*PerDay|"insufficient_quota"/.test(responseBody);

function hint(status: number | undefined, { provider }: ModelSettings): string {
  if (status === undefined) return " Check RULEBENCH_LLM_BASE_URL, and that the server is running.";
  if (status === 404) return " Check the model's name (RULEBENCH_LLM_MODEL) and RULEBENCH_LLM_BASE_URL.";
  if (status !== 401 && status !== 403) return "";
  return ` Check ${provider === "gemini" ? "GEMINI_API_KEY" : "RULEBENCH_LLM_API_KEY"}.`;
}

function quote(thrown: unknown, { apiKey }: ModelSettings): string {
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return (apiKey ? message.replaceAll(apiKey, "[key]") : message)
    .slice(0, LONGEST_QUOTE)
    .replace(/\.?\s*$/, ".");
}

export function explainFailure(thrown: unknown, attempt: number, settings: ModelSettings): Failure {
  const said = quote(thrown, settings);
  if (!APICallError.isInstance(thrown)) {
    return { error: new ModelError("provider_error", `The request to the model failed: ${said}`) };
  }
  const status = thrown.statusCode;
  if (status === 429 && isLastingQuota(thrown)) {
    return { error: new ModelError("rate_limited", `The model's quota is used up: ${said}`) };
  }
  const stated = statedDelayMs(thrown);
  const delay = stated ?? Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** attempt * (1 + Math.random() / 2));
  const retryInMs = thrown.isRetryable && delay <= LONGEST_DELAY_MS ? delay : undefined;
  if (status === 429) {
    const wait = stated ? ` It asks for a wait of ${Math.ceil(stated / 1000)} s.` : "";
    const message = `The model's provider is limiting requests: ${said}${wait}`;
    return { error: new ModelError("rate_limited", message), retryInMs };
  }
  const what = status === undefined ? "could not be reached" : `answered HTTP ${status}`;
  const message = `The model's server ${what}: ${said}${hint(status, settings)}`;
  return { error: new ModelError("provider_error", message), retryInMs };
}
