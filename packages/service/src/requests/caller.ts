import type { Source } from "@rulebench/policy-core";
import { type Static, Type } from "@sinclair/typebox";
import { OneOf } from "./schemas.js";

/** Who is asking. Every query of a use case is limited to `workspace_id`. */
export interface Caller {
  readonly workspace_id: string;
  /** The member's id or, for a service, its key's id. */
  readonly id: string;
  readonly name: string;
  readonly role: "admin" | "member" | "service";
  /** The key that was used, directly or to sign in. */
  readonly key_id: string | null;
  /** The only agents, and the only sources, that the key was made to call as. */
  readonly key_agents?: readonly string[] | null;
  readonly key_sources?: readonly Source[] | null;
  readonly key_is_read_only?: boolean;
  /** In milliseconds since 1970. */
  readonly key_expires_at?: number | undefined;
}

/** Who did something. It is stored by value, so a record still names someone who has left. */
export const Actor = Type.Object({
  id: Type.String(),
  name: Type.String(),
  kind: OneOf(["member", "service"]),
});
export type Actor = Static<typeof Actor>;

export function actorOf(caller: Caller): Actor {
  return { id: caller.id, name: caller.name, kind: caller.role === "service" ? "service" : "member" };
}
