import type { RouteShorthandOptions } from "fastify";

export const tags = ["Catalog"];
export const forAdmins = { permission: "admin" } as const;

/** The use case then checks the member's access to the pack or the tool. */
export const forEditors = { permission: "member" } as const;
export const forReaders = { permission: "any" } as const;

export const PACK_BODY_LIMIT = 32 * 1024 * 1024;

/** For the routes that take all of a pack's tools at once. Tools are stored as JSON, which holds any text. */
export function withManyTools(
  config: typeof forAdmins | typeof forEditors,
): Pick<RouteShorthandOptions, "config" | "bodyLimit"> {
  return { config: { ...config, anyText: ["tools"] }, bodyLimit: PACK_BODY_LIMIT };
}
