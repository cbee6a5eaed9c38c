import { randomBytes } from "node:crypto";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { type Changer, recordChange } from "../changes/record-change.js";
import { json } from "../database/index.js";
import {
  BaseRevision,
  type Caller,
  Input,
  Name,
  Nullable,
  nextRevision,
  notFound,
  OneOf,
  Revision,
  ServiceError,
  slugOf,
  Timestamp,
} from "../requests/index.js";
import { cachedPerWorkspace, changeWorkspace, type Service } from "../runtime/index.js";
import { setSubject } from "./identities.js";
import { setGroupsOfMember } from "./memberships.js";

/** A name that rules compare exactly, so it holds no `*` and no space at either end that could hide. */
export const SubjectName = Type.String({
  minLength: 1,
  maxLength: 200,
  pattern: "^(?!\\.{1,2}$)[^\\s*]([^*\\r\\n]*[^\\s*])?$",
  "x-expected": "text with no * and no space at either end",
});

const Role = OneOf(["admin", "member"]);
const Email = Nullable(
  Type.String({ maxLength: 320, pattern: "^[^\\s@]+@[^\\s@]+$", "x-expected": "an e-mail address" }),
);
const Scalar = Type.Union([Type.String({ maxLength: 2000 }), Type.Number(), Type.Boolean()]);
const Attributes = Type.Record(
  Type.String(),
  Type.Union([...Scalar.anyOf, Type.Array(Scalar, { maxItems: 1000 })]),
  {
    maxProperties: 100,
    description: "Values that a condition reads with `value_from: user.attributes.NAME`.",
  },
);

const Subject = Type.String({
  minLength: 1,
  maxLength: 255,
  description: "The `sub` claim by which the single sign-on provider knows this person.",
});

export const Member = Type.Object({
  id: Type.String(),
  name: Type.String(),
  email: Email,
  role: Role,
  groups: Type.Array(Type.String()),
  attributes: Attributes,
  subject: Nullable(Subject),
  revision: Revision,
  created_at: Timestamp,
});
export type Member = Static<typeof Member>;

const MEMBER_FIELDS = {
  name: Type.Optional(Name),
  email: Type.Optional(Email),
  role: Type.Optional(Role),
  groups: Type.Optional(Type.Array(SubjectName, { maxItems: 10_000 })),
  attributes: Type.Optional(Attributes),
  subject: Type.Optional(Nullable(Subject)),
};

export const MemberChange = Input({ ...MEMBER_FIELDS, revision: BaseRevision });
export type MemberChange = Static<typeof MemberChange>;

export const NewMember = Input({
  ...MEMBER_FIELDS,
  id: Type.Optional({
    ...SubjectName,
    description: "What rules call this person. Made from the name if left out.",
  }),
  name: Name,
});
export type NewMember = Static<typeof NewMember>;

async function selectMembers({ db, settings }: Service, workspaceId: string, id?: string): Promise<Member[]> {
  return db
    .selectFrom("members")
    .select(["id", "name", "email", "role", "attributes", "revision", "created_at"])
    .select(
      sql<string[]>`array(
        select group_name from group_members
        where workspace_id = members.workspace_id and member_id = members.id order by group_name
      )`.as("groups"),
    )
    .select(
      sql<string | null>`(
        select subject from identities
        where (workspace_id, member_id, issuer) = (members.workspace_id, members.id, ${settings.signOn?.issuer ?? ""})
      )`.as("subject"),
    )
    .where("workspace_id", "=", workspaceId)
    .$if(id !== undefined, (query) => query.where("id", "=", id ?? ""))
    .orderBy(sql`lower(name)`)
    .orderBy("id")
    .execute();
}

/** Every member by id, in the order of their names. */
export const membersOf = cachedPerWorkspace(
  async (service, workspaceId): Promise<ReadonlyMap<string, Member>> =>
    new Map((await selectMembers(service, workspaceId)).map((member) => [member.id, member])),
);

/** Someone who is not an admin sees enough to share an agent: no one else's address or attributes. */
export async function listMembers(service: Service, caller: Caller): Promise<Member[]> {
  const members = await selectMembers(service, caller.workspace_id);
  return members.map((member) =>
    caller.role === "admin" || member.id === caller.id
      ? member
      : { ...member, email: null, attributes: {}, subject: null },
  );
}

export async function getMember(service: Service, workspaceId: string, id: string): Promise<Member> {
  const [member] = await selectMembers(service, workspaceId, id);
  if (!member) throw notFound("member", id);
  return member;
}

export function createMember(outer: Service, by: Changer, input: NewMember): Promise<Member> {
  const workspaceId = by.workspace_id;
  // The random end keeps a newcomer from inheriting the rules and history of a namesake who has left.
  const id = input.id ?? `${slugOf(input.name, "member")}-${randomBytes(3).toString("hex")}`;
  return changeWorkspace(outer, workspaceId, async (service) => {
    const created = await service.db
      .insertInto("members")
      .values({
        workspace_id: workspaceId,
        id,
        name: input.name,
        email: input.email ?? null,
        role: input.role ?? "member",
        attributes: json(input.attributes ?? {}),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!created) throw new ServiceError("conflict", `A member already has the id ${JSON.stringify(id)}.`);
    if (input.groups) await setGroupsOfMember(service, workspaceId, id, input.groups);
    if (input.subject) await setSubject(service, workspaceId, id, input.subject);
    const after = await getMember(service, workspaceId, id);
    await recordChange(service, by, { kind: "member", target: after, after });
    return after;
  });
}

export function updateMember(outer: Service, by: Changer, id: string, change: MemberChange): Promise<Member> {
  const workspaceId = by.workspace_id;
  return changeWorkspace(outer, workspaceId, async (service) => {
    const member = await getMember(service, workspaceId, id);
    const { name, email, role, attributes } = { ...member, ...change };
    await service.db
      .updateTable("members")
      .set({
        name,
        email,
        role,
        attributes: json(attributes),
        revision: nextRevision(member, change.revision),
      })
      .where("workspace_id", "=", workspaceId)
      .where("id", "=", id)
      .execute();
    if (change.groups) await setGroupsOfMember(service, workspaceId, id, change.groups);
    if (change.subject !== undefined && change.subject !== member.subject)
      await setSubject(service, workspaceId, id, change.subject);
    await keepAnAdmin(service, workspaceId);
    const after = await getMember(service, workspaceId, id);
    await recordChange(service, by, { kind: "member", target: after, before: member, after });
    return after;
  });
}

/** Their keys, links and sign-ins go with them. */
export function removeMember(outer: Service, by: Changer, id: string): Promise<void> {
  const workspaceId = by.workspace_id;
  return changeWorkspace(outer, workspaceId, async (service) => {
    const before = await getMember(service, workspaceId, id);
    await recordChange(service, by, { kind: "member", target: before, before });
    await service.db
      .deleteFrom("members")
      .where("workspace_id", "=", workspaceId)
      .where("id", "=", id)
      .execute();
    await keepAnAdmin(service, workspaceId);
  });
}

async function keepAnAdmin({ db }: Service, workspaceId: string): Promise<void> {
  const admin = await db
    .selectFrom("members")
    .select("id")
    .where("workspace_id", "=", workspaceId)
    .where("role", "=", "admin")
    .limit(1)
    .executeTakeFirst();
  if (!admin)
    throw new ServiceError("conflict", "A workspace needs an admin. Make someone else an admin first.");
}
