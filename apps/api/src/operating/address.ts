import type { Settings } from "@rulebench/service";

/** Where a person on this machine opens the app. */
export function addressOf({ publicUrl, host }: Settings, port: number): string {
  if (publicUrl) return publicUrl;
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
