import { v7 as uuid } from "uuid";
import { json } from "../database/index.js";
import type { Service } from "../runtime/index.js";

export type ChangeKind = "member" | "group" | "key" | "grant" | "pack" | "webhook" | "settings";
export type ChangeAction = "created" | "changed" | "removed";
export type Fields = Readonly<Record<string, unknown>>;

/** Beside members and services, the operator's commands and the sign-on provider's claims make changes. */
export interface ChangeActor {
  readonly id: string;
  readonly name: string;
  readonly kind: "member" | "service" | "operator" | "sign_on";
}

export interface NewChange {
  readonly actor: ChangeActor;
  readonly kind: ChangeKind;
  readonly action: ChangeAction;
  readonly target: { readonly id: string; readonly name: string };
  readonly before?: Fields;
  readonly after?: Fields;
}

/** Call it in the transaction that makes the change, so that neither is stored without the other. */
export async function recordChange({ db }: Service, workspaceId: string, change: NewChange): Promise<void> {
  const { actor, kind, action, target, before, after } = change;
  await db
    .insertInto("changes")
    .values({
      workspace_id: workspaceId,
      id: uuid(),
      actor_id: actor.id,
      actor_name: actor.name,
      actor_kind: actor.kind,
      kind,
      action,
      target_id: target.id,
      target_name: target.name,
      before: before ? json(before) : null,
      after: after ? json(after) : null,
    })
    .execute();
}
