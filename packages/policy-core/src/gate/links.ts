import type { ToolCall } from "../schemas/call.js";

/** The call with where each of these paths leads. A path with no link in it is left out. */
export function withLinks<Call extends Pick<ToolCall, "origin">>(
  call: Call,
  paths: readonly string[],
  realPath: (path: string) => string,
): Call {
  if (paths.length === 0) return call;
  const links = paths.map((path) => [path, realPath(path)]).filter(([path, real]) => path !== real);
  return { ...call, origin: { ...call.origin, links: Object.fromEntries(links) } };
}
