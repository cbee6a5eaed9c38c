import {
  authenticateKey,
  type Caller,
  requireWritingKey,
  type Service,
  ServiceError,
} from "@rulebench/service";
import type { FastifyRequest } from "fastify";
import type { Api, Permission } from "./api.js";
import { callerOfBrowser, refuseOtherSites } from "./session.js";

const PERMISSIONS = {
  any: { roles: ["admin", "member", "service"], who: "any caller" },
  member: { roles: ["admin", "member"], who: "a member of the workspace" },
  admin_or_service: { roles: ["admin", "service"], who: "an admin or a service" },
  admin: { roles: ["admin"], who: "an admin" },
} as const satisfies Record<Exclude<Permission, "public">, { roles: readonly Caller["role"][]; who: string }>;

/** Checks who is calling before the body is read. */
export function enforcePermissions(api: Api, service: Service): void {
  api.addHook("onRoute", ({ config, method, url }) => {
    if (!config?.permission) throw new Error(`${method} ${url} declares no permission.`);
  });

  api.addHook("onRequest", async (request) => {
    const { config } = request.routeOptions;
    const permission = config.permission as Permission;
    const key = keyOf(request);
    if (key === undefined) refuseOtherSites(request);
    if (permission === "public") return;

    const caller = await (key === undefined
      ? callerOfBrowser(service, request)
      : authenticateKey(service, key));
    const { roles, who } = PERMISSIONS[permission];
    if (!(roles as readonly string[]).includes(caller.role)) {
      const you = caller.role === "service" ? "This is a service's key." : "You are not an admin.";
      throw new ServiceError("forbidden", `Only ${who} may do this. ${you}`);
    }
    if (!config.previews && request.method !== "GET" && request.method !== "HEAD") requireWritingKey(caller);
    request.caller = caller;
  });
}

/** Another scheme of `Authorization`, such as a proxy's Basic, is not ours to read. */
export function keyOf({ headers }: FastifyRequest): string | undefined {
  return (
    /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? (headers["x-api-key"] as string | undefined)
  );
}
