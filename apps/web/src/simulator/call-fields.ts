import { type CallOrigin, type CallUser, SOURCES, type Source } from "@rulebench/policy-core";
import { formatJson, parseJson, parseJsonObject } from "../ui/json-text.js";
import type { Simulation } from "./simulator-link.js";

/** The Simulator's form, as typed. */
export interface CallFields {
  readonly user: string | CallUser | null;
  readonly agent: string | null;
  readonly tool: string;
  readonly pack: string;
  readonly source: Source;
  readonly params: string;
  readonly cwd: string;
  readonly session?: string;
  readonly origin?: CallOrigin;
  /** Stand-in values, as JSON text. */
  readonly memory?: string;
  readonly masked: readonly string[];
  readonly draft: boolean;
}

/** Reads the fragment of a `simulatorLink`. What a link has lost on its way is left for the person to mend. */
export function fieldsOfFragment(hash: string): CallFields {
  const fragment = new URLSearchParams(hash.replace(/^#/, ""));
  const agent = fragment.get("agent") || null;
  const params = fragment.get("params") ?? "{}";
  const parsed = parseJson(params);
  return {
    user: fragment.get("user") || readPerson(fragment.get("person") ?? ""),
    agent,
    tool: fragment.get("tool") ?? "",
    pack: fragment.get("pack") ?? "",
    source:
      SOURCES.find((source) => source === fragment.get("source")?.toLowerCase()) ??
      (agent ? "subagent" : "chat"),
    params: parsed.ok ? formatJson(parsed.value) : params,
    cwd: fragment.get("cwd") ?? "",
    session: fragment.get("session") ?? undefined,
    origin: readObject(fragment.get("origin")),
    memory: fragment.get("memory") ?? undefined,
    masked: fragment.getAll("masked"),
    draft: fragment.get("rules") === "draft",
  };
}

function readObject(text: string | null | undefined): Record<string, unknown> | undefined {
  const parsed = parseJsonObject(text ?? "");
  return text?.trim() && parsed.ok ? parsed.value : undefined;
}

function readPerson(text: string): CallUser | null {
  const parsed = parseJsonObject(text);
  if (!parsed.ok) return null;
  const { id, role, groups } = parsed.value;
  return typeof id === "string" && typeof role === "string" && Array.isArray(groups)
    ? (parsed.value as CallUser)
    : null;
}

/** Undefined until there is a user, a tool and readable params. */
export function simulationOf(fields: CallFields): Simulation | undefined {
  const { user } = fields;
  const [tool, pack, cwd] = [fields.tool.trim(), fields.pack.trim(), fields.cwd.trim()];
  const params = parseJsonObject(fields.params);
  const memory = readObject(fields.memory);
  if (!user || !tool || !params.ok || (fields.memory?.trim() && !memory)) return undefined;
  return {
    ...fields,
    user,
    tool,
    pack,
    cwd,
    params: params.value,
    session: fields.session?.trim() || undefined,
    memory,
  };
}

/** An agent's calls come from a subagent, unless the person then says otherwise. */
export function withAgent(fields: CallFields, agent: string | null): CallFields {
  if (agent) return { ...fields, agent, source: "subagent" };
  return { ...fields, agent, source: fields.source === "subagent" ? "chat" : fields.source };
}
