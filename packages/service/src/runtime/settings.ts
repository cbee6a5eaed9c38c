import { resolve } from "node:path";
import { StartUpError } from "../start-up-error.js";
import { readSignOnSettings, type SignOnSettings } from "./sign-on-settings.js";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Throws an error that names the setting. */
export type SettingsCheck = (env: Environment) => unknown;

export interface Settings {
  readonly host: string;
  readonly port: number;
  /** Where people reach the web app, when that is not the address that the server listens on. */
  readonly publicUrl: string | undefined;
  readonly databaseUrl: string | undefined;
  readonly databaseTimeoutMs: number;
  readonly dataDir: string;
  readonly adminKey: string | undefined;
  readonly logLevel: string;
  readonly modelRequestsPerMinute: number;
  readonly classifierTimeoutMs: number;
  readonly jobLeaseSeconds: number;
  readonly metricsKey: string | undefined;
  readonly workerPort: number | undefined;
  readonly signOn: SignOnSettings | undefined;
  /** Where OpenTelemetry spans go. */
  readonly tracesUrl: string | undefined;
  /** The environment that these were read from, for features with settings of their own. */
  readonly env: Environment;
}

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];

/** Reads every setting and reports all that are wrong at once. A blank value counts as unset. */
export async function readSettings(env: Environment, checks: readonly SettingsCheck[]): Promise<Settings> {
  const problems: string[] = [];

  function text(name: string, isValid?: (value: string) => boolean, expected?: string): string | undefined {
    const value = env[name]?.trim() || undefined;
    // The value is not repeated, as it may hold a password.
    if (value !== undefined && isValid?.(value) === false) problems.push(`${name} must be ${expected}.`);
    return value;
  }

  function whole(name: string, min: number, max: number): number | undefined {
    const inRange = (value: string): boolean => /^\d+$/.test(value) && +value >= min && +value <= max;
    const value = text(name, inRange, `a whole number from ${min} to ${max}, not "${env[name]}"`);
    return value === undefined ? undefined : Number(value);
  }

  const key = (name: string): string | undefined =>
    text(name, (value) => /^[!-~]{8,500}$/.test(value), "8 to 500 ASCII characters with no spaces");

  const url = (name: string): string | undefined =>
    text(
      name,
      (value) => /^https?:\/\//i.test(value) && URL.canParse(value),
      "an http:// or https:// address",
    );
  const collector = url("OTEL_EXPORTER_OTLP_ENDPOINT");

  const settings: Settings = {
    host: text("HOST", (value) => /^[\w.:%-]+$/.test(value), "a host name or an IP address") ?? "127.0.0.1",
    port: whole("PORT", 0, 65535) ?? 3000,
    publicUrl: text(
      "RULEBENCH_PUBLIC_URL",
      (value) => /^https?:\/\/[^/?#]+\/?$/.test(value) && URL.canParse(value),
      "an address with no path, such as https://rules.example.com",
    )?.replace(/\/$/, ""),
    databaseUrl: text(
      "DATABASE_URL",
      (value) => /^postgres(ql)?:\/\//.test(value),
      "a URL such as postgres://user:password@host:5432/database, or unset for the embedded database",
    ),
    databaseTimeoutMs: whole("RULEBENCH_DATABASE_TIMEOUT_MS", 500, 600_000) ?? 5000,
    dataDir: resolve(text("RULEBENCH_DATA_DIR") ?? ".data"),
    adminKey: key("RULEBENCH_ADMIN_KEY"),
    logLevel:
      text(
        "RULEBENCH_LOG_LEVEL",
        (value) => LOG_LEVELS.includes(value.toLowerCase()),
        `one of ${LOG_LEVELS.join(", ")}`,
      )?.toLowerCase() ?? "info",
    modelRequestsPerMinute: whole("RULEBENCH_MODEL_REQUESTS_PER_MINUTE", 1, 1_000_000) ?? 120,
    classifierTimeoutMs: whole("RULEBENCH_CLASSIFIER_TIMEOUT_MS", 10, 300_000) ?? 10_000,
    jobLeaseSeconds: whole("RULEBENCH_JOB_LEASE_SECONDS", 2, 3600) ?? 20,
    metricsKey: key("RULEBENCH_METRICS_KEY"),
    workerPort: whole("RULEBENCH_WORKER_PORT", 0, 65535),
    signOn: readSignOnSettings(text),
    tracesUrl: url("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT") ?? collector?.replace(/\/?$/, "/v1/traces"),
    env,
  };

  for (const check of checks) {
    try {
      await check(env);
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  if (problems.length > 0) throw new StartUpError([...new Set(problems)].join("\n"));
  return settings;
}
