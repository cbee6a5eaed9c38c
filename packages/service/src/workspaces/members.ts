import { randomBytes } from "node:crypto";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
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

export const Member = Type.Object({
  id: Type.String(),
  name: Type.String(),
  email: Email,
  role: Role,
  groups: Type.Array(Type.String()),
  attributes: Attributes,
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

async function selectMembers({ db }: Service, workspaceId: string, id?: string): Promise<Member[]> {
  return db
    .selectFrom("members")
    .select(["id", "name", "email", "role", "attributes", "revision", "created_at"])
    .select(
      sql<string[]>`array(
        select group_name from group_members
        where workspace_id = members.workspace_id and member_id = members.id order by group_name
      )`.as("groups"),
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
    caller.role === "admin" || member.id === caller.id ? member : { ...member, email: null, attributes: {} },
  );
}

export async function getMember(service: Service, workspaceId: string, id: string): Promise<Member> {
  const [member] = await selectMembers(service, workspaceId, id);
  if (!member) throw notFound("member", id);
  return member;
}

export function createMember(outer: Service, workspaceId: string, input: NewMember): Promise<Member> {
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
    return getMember(service, workspaceId, id);
  });
}

export function updateMember(
  outer: Service,
  workspaceId: string,
  id: string,
  change: MemberChange,
): Promise<Member> {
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
    await keepAnAdmin(service, workspaceId);
    return getMember(service, workspaceId, id);
  });
}

/** Their keys, links and sign-ins go with them. */
export function removeMember(outer: Service, workspaceId: string, id: string): Promise<void> {
  return changeWorkspace(outer, workspaceId, async (service) => {
    await getMember(service, workspaceId, id);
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
