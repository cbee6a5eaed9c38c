import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { type Changer, recordChange } from "../changes/record-change.js";
import { type Caller, Input, invalid, ServiceError, Timestamp } from "../requests/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { authenticateKey, requireWritingKey } from "./authenticate.js";
import { getMember } from "./members.js";
import { daysFromNow, hashToken, newToken } from "./tokens.js";

const LINK_DAYS = 7;
export const SESSION_DAYS = 30;

export const SignInLink = Type.Object({
  path: Type.String({ description: "The link, from the web app's root. It works once." }),
  expires_at: Timestamp,
});
export type SignInLink = Static<typeof SignInLink>;

export const SignIn = Input({
  token: Type.Optional(Type.String({ maxLength: 500, description: "From a sign-in link." })),
  key: Type.Optional(Type.String({ maxLength: 500, description: "A member's key." })),
});
export type SignIn = Static<typeof SignIn>;

type Identity = Pick<Caller, "workspace_id" | "id" | "key_id">;

/** A new link replaces the member's earlier ones. */
export function createSignInLink(outer: Service, by: Changer, memberId: string): Promise<SignInLink> {
  const workspaceId = by.workspace_id;
  return inTransaction(outer, async (service) => {
    const target = await getMember(service, workspaceId, memberId);
    const token = newToken("rbl");
    const expires = daysFromNow(LINK_DAYS);
    await service.db
      .deleteFrom("sign_in_links")
      .where("workspace_id", "=", workspaceId)
      .where("member_id", "=", memberId)
      .execute();
    await service.db
      .insertInto("sign_in_links")
      .values({ hash: hashToken(token), workspace_id: workspaceId, member_id: memberId, expires_at: expires })
      .execute();
    const after = { sign_in_link_until: expires.toISOString() };
    await recordChange(service, by, { kind: "member", target, before: {}, after });
    // A fragment is never sent to a server, so the token reaches no log and no link preview can spend it.
    return { path: `/sign-in#token=${token}`, expires_at: expires.toISOString() };
  });
}

/** Gives the browser's new session token. */
export function signIn(outer: Service, { token, key }: SignIn, session: string | undefined): Promise<string> {
  return inTransaction(outer, async (service) => {
    if (token !== undefined && key === undefined)
      return joinSession(service, await spendLink(service, token), session);
    if (key === undefined || token !== undefined) throw invalid("", "Give either a link's token or a key.");
    const caller = await authenticateKey(service, key.trim());
    if (caller.role === "service") {
      throw new ServiceError("forbidden", "This is a service's key. Only a member's key can sign in.");
    }
    requireWritingKey(caller);
    return joinSession(service, caller, session, caller.key_expires_at);
  });
}

async function spendLink({ db }: Service, token: string): Promise<Identity> {
  const link = await db
    .deleteFrom("sign_in_links")
    .where("hash", "=", hashToken(token))
    .where("expires_at", ">", new Date().toISOString())
    .returning(["workspace_id", "member_id as id"])
    .executeTakeFirst();
  if (!link) {
    throw new ServiceError(
      "unauthenticated",
      "This link has been used or has expired. Ask an admin for a new one.",
    );
  }
  return { ...link, key_id: null };
}

/**
 * Adds a workspace to those that a browser is signed in to. People are not linked across workspaces: an admin
 * can act as any of their members, and must not reach another workspace that way. The token changes each
 * time, so one that was planted beforehand gains nothing.
 */
export function joinSession(
  outer: Service,
  who: Identity,
  session: string | undefined,
  endsBy = Number.POSITIVE_INFINITY,
): Promise<string> {
  return inTransaction(outer, async ({ db }) => {
    const token = newToken("rbs");
    const hash = hashToken(token);
    await db.deleteFrom("sessions").where("expires_at", "<", new Date().toISOString()).execute();
    if (session)
      await db.updateTable("sessions").set({ hash }).where("hash", "=", hashToken(session)).execute();
    await db
      .deleteFrom("sessions")
      .where("hash", "=", hash)
      .where("workspace_id", "=", who.workspace_id)
      .execute();
    await db
      .insertInto("sessions")
      .values({
        hash,
        workspace_id: who.workspace_id,
        member_id: who.id,
        key_id: who.key_id,
        expires_at: new Date(Math.min(endsBy, daysFromNow(SESSION_DAYS).getTime())),
      })
      .execute();
    return token;
  });
}

/** Who the browser is in each of its workspaces, the last chosen first. */
export function callersOfSession({ db }: Service, session: string): Promise<Caller[]> {
  return db
    .selectFrom("sessions")
    .innerJoin("members", (join) =>
      join
        .onRef("members.workspace_id", "=", "sessions.workspace_id")
        .onRef("members.id", "=", "sessions.member_id"),
    )
    .select(["members.workspace_id", "members.id", "name", "role", "key_id"])
    .where("hash", "=", hashToken(session))
    .where("expires_at", ">", new Date().toISOString())
    .orderBy("chosen_at", "desc")
    .execute();
}

export async function chooseWorkspace({ db }: Service, session: string, workspaceId: string): Promise<void> {
  const chosen = await db
    .updateTable("sessions")
    .set({ chosen_at: sql`clock_timestamp()` })
    .where("hash", "=", hashToken(session))
    .where("workspace_id", "=", workspaceId)
    .executeTakeFirst();
  if (chosen.numUpdatedRows === 0n) {
    throw new ServiceError("not_found", "This browser is not signed in to that workspace.");
  }
}

export async function signOut({ db }: Service, session: string): Promise<void> {
  await db.deleteFrom("sessions").where("hash", "=", hashToken(session)).execute();
}
