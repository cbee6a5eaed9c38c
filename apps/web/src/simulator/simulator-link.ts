import type { CallOrigin, CallUser, Source } from "@rulebench/policy-core";

const TOOL_CALL_MODE = "/permissions/simulator?mode=tool-call";

/** An empty form that decides by the editor's unsaved rules. */
export const DRAFT_SIMULATOR_LINK = `${TOOL_CALL_MODE}#rules=draft`;

/** A call to simulate. A `ToolCall` is one. */
export interface Simulation {
  /** A member's id, whose present role and groups are used; or a person described in full. */
  readonly user: string | CallUser;
  readonly agent?: string | null;
  readonly tool: string;
  readonly pack?: string | null;
  readonly source?: Source;
  readonly params?: Readonly<Record<string, unknown>>;
  readonly cwd?: string | null;
  readonly session?: string;
  /** What a hook or a gateway knew of a real call. */
  readonly origin?: CallOrigin;
  /** Values that stand in for what is remembered, by name. */
  readonly memory?: Readonly<Record<string, unknown>>;
  /** Paths in `params` whose real values were masked before the call was stored. */
  readonly masked?: readonly string[];
  /** Decide by the editor's unsaved rules, in place of the saved ones. */
  readonly draft?: boolean;
}

/**
 * The address that opens the Simulator and evaluates this call. The call is in the fragment, which a
 * browser never sends: its values stay out of server logs, and no limit on headers applies. A link that
 * leaves the tab should name its workspace.
 */
export function simulatorLink(
  { user, params, masked = [], draft, ...call }: Simulation,
  workspaceId?: string,
): string {
  const fields = {
    user: typeof user === "string" ? user : undefined,
    person: typeof user === "string" ? undefined : JSON.stringify(user),
    agent: call.agent,
    tool: call.tool,
    pack: call.pack,
    source: call.source,
    params: params && JSON.stringify(params),
    cwd: call.cwd,
    session: call.session,
    origin: call.origin && JSON.stringify(call.origin),
    memory: call.memory && JSON.stringify(call.memory),
    rules: draft ? "draft" : undefined,
  };
  const fragment = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) fragment.set(name, value);
  for (const path of masked) fragment.append("masked", path);
  return `${TOOL_CALL_MODE}${workspaceId ? `&workspace=${workspaceId}` : ""}#${fragment}`;
}
