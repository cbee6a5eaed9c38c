import type { Settings } from "@rulebench/service";
import type { FastifyRequest } from "fastify";

/** Where a person on this machine opens the app. */
export function addressOf({ publicUrl, host }: Settings, port: number): string {
  if (publicUrl) return publicUrl;
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** The same for a request. Its Host header is the caller's word, so that plays no part. */
export const ownAddress = (settings: Settings, { socket }: FastifyRequest): string =>
  addressOf(settings, socket.localPort ?? settings.port);
