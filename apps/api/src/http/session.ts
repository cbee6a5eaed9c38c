import { type Caller, callersOfSession, SESSION_DAYS, type Service, ServiceError } from "@rulebench/service";
import type { FastifyReply, FastifyRequest } from "fastify";

export const SESSION_COOKIE = "rulebench_session";

/** Pins a browser tab to its workspace, so that switching in another tab cannot redirect its saves. */
const WORKSPACE_HEADER = "x-rulebench-workspace";

export const cookieOf = (request: FastifyRequest, name: string): string | undefined =>
  request.server.parseCookie(request.headers.cookie ?? "")[name];

export const sessionOf = (request: FastifyRequest): string | undefined => cookieOf(request, SESSION_COOKIE);

interface Cookie {
  readonly name: string;
  readonly path: string;
  readonly sameSite: "strict" | "lax";
  /** Left out, the cookie is cleared. */
  readonly value?: string | undefined;
  readonly seconds?: number;
}

export function setCookie(
  service: Service,
  reply: FastifyReply,
  { name, path, sameSite, value, seconds }: Cookie,
): void {
  const secure = service.settings.publicUrl?.startsWith("https:") ?? false;
  const options = { path, sameSite, secure, httpOnly: true, maxAge: value ? seconds : 0 };
  reply.header("set-cookie", reply.server.serializeCookie(name, value ?? "", options));
}

export function setSession(service: Service, reply: FastifyReply, value: string | undefined): void {
  const seconds = SESSION_DAYS * 24 * 60 * 60;
  setCookie(service, reply, { name: SESSION_COOKIE, path: "/", sameSite: "strict", value, seconds });
}

export async function callerOfBrowser(service: Service, request: FastifyRequest): Promise<Caller> {
  const session = sessionOf(request);
  if (!session) {
    throw new ServiceError(
      "unauthenticated",
      'Send a key as "Authorization: Bearer KEY" or "X-API-Key: KEY", or sign in.',
    );
  }
  const wanted = request.headers[WORKSPACE_HEADER];
  const caller = (await callersOfSession(service, session)).find(
    ({ workspace_id }) => !wanted || wanted === workspace_id,
  );
  if (!caller) throw new ServiceError("unauthenticated", "Your sign-in has ended. Sign in again.");
  return caller;
}

/** SameSite treats every port of a host, and every sibling subdomain, as the same site. This does not. */
export function refuseOtherSites({ method, headers }: FastifyRequest): void {
  if (method === "GET" || method === "HEAD") return;
  const site = headers["sec-fetch-site"];
  const isOwn = site
    ? site === "same-origin"
    : !headers.origin || URL.parse(headers.origin)?.host === headers.host;
  if (!isOwn)
    throw new ServiceError("forbidden", "A page of another site cannot use your sign-in. Send a key.");
}
