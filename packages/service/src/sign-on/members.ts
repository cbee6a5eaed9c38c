// A person is the issuer and the subject. An e-mail address finds nobody, since providers let people choose theirs.

import { signOnIn } from "../changes/record-change.js";
import { json } from "../database/index.js";
import { type Caller, ServiceError } from "../requests/index.js";
import { cachedPerWorkspace, changeWorkspace, perService, type Service } from "../runtime/index.js";
import type { SignOnSettings } from "../runtime/sign-on-settings.js";
import { findSignOnWorkspace } from "../workspaces/identities.js";
import {
  createGroup,
  createMember,
  getMember,
  listGroups,
  type Member,
  membersOf,
  updateMember,
} from "../workspaces/index.js";
import type { Person } from "./claims.js";

const knownOf = perService((): { workspaceId?: string | undefined } => ({}));

export async function signOnWorkspace(service: Service): Promise<string> {
  const known = knownOf(service);
  known.workspaceId ??= await findSignOnWorkspace(service);
  if (known.workspaceId) return known.workspaceId;
  throw new ServiceError(
    "unavailable",
    "Single sign-on has no workspace. The operator can name one in RULEBENCH_OIDC_WORKSPACE.",
  );
}

const identitiesOf = cachedPerWorkspace(async ({ db, settings }, workspace_id) => {
  const rows = await db
    .selectFrom("identities")
    .select(["subject", "member_id", "claimed_groups", "claimed_at"])
    .where((eb) => eb.and({ workspace_id, issuer: settings.signOn?.issuer ?? "" }))
    .execute();
  return new Map(rows.map((row) => [row.subject, row]));
});

/** The person's member, and the groups that they should have if those have changed. Groups that an admin gave stay. */
async function standingOf(
  service: Service,
  workspaceId: string,
  { subject, groups: claimed, issuedAt }: Person,
): Promise<{ member: Member; groups?: string[] } | undefined> {
  const identity = (await identitiesOf(service, workspaceId)).get(subject);
  if (!identity) return undefined;
  const member = (await membersOf(service, workspaceId)).get(identity.member_id ?? "");
  if (!member) throw notAMember("You are no longer", subject);
  // An older token must not bring back a group that a newer one took away.
  if (!claimed || issuedAt < Date.parse(identity.claimed_at ?? "")) return { member };
  const { claimed_groups: earlier } = identity;
  const isSame =
    claimed.length === earlier.length &&
    claimed.every((group) => earlier.includes(group) && member.groups.includes(group));
  return isSame
    ? { member }
    : { member, groups: [...member.groups.filter((group) => !earlier.includes(group)), ...claimed] };
}

const notAMember = (start: string, subject: string): ServiceError =>
  new ServiceError("forbidden", `${start} a member here. An admin can add you with the subject ${subject}.`);

async function bringUpToDate(
  service: Service,
  workspace_id: string,
  settings: SignOnSettings,
  person: Person,
): Promise<Member> {
  const by = signOnIn(workspace_id);
  const { subject, name, email } = person;
  if (!(await standingOf(service, workspace_id, person)))
    await createMember(service, by, { name, email, subject });
  const { member, groups } = (await standingOf(service, workspace_id, person)) as {
    member: Member;
    groups?: string[];
  };
  if (!groups) return member;
  const known = new Set((await listGroups(service, workspace_id)).map((group) => group.name));
  for (const group of groups) if (!known.has(group)) await createGroup(service, by, { name: group });
  await service.db
    .updateTable("identities")
    .set({ claimed_groups: json([...(person.groups ?? [])]), claimed_at: new Date(person.issuedAt) })
    .where((eb) => eb.and({ workspace_id, issuer: settings.issuer, subject }))
    .execute();
  return updateMember(service, by, member.id, { groups });
}

/** Finds the person's member, or makes one where the operator allows it, and has their groups follow the claim. */
export async function callerOfPerson(
  service: Service,
  settings: SignOnSettings,
  person: Person,
): Promise<Caller> {
  const workspace_id = await signOnWorkspace(service);
  const standing = await standingOf(service, workspace_id, person);
  if (!standing && !settings.makesMembers) throw notAMember("You are not yet", person.subject);
  const { id, name, role } =
    standing && !standing.groups
      ? standing.member
      : await changeWorkspace(service, workspace_id, (inside) =>
          bringUpToDate(inside, workspace_id, settings, person),
        );
  return { workspace_id, id, name, role, key_id: null };
}

/** For someone who is signed in by other means, and has now shown who they are at the provider. */
export function linkMember(outer: Service, caller: Caller, { subject }: Person): Promise<void> {
  return changeWorkspace(outer, caller.workspace_id, async (service) => {
    // Only an admin can let a removed person back in, or replace a member's account.
    const isKnown = (await identitiesOf(service, caller.workspace_id)).has(subject);
    const { subject: current } = await getMember(service, caller.workspace_id, caller.id);
    if (current === subject) return;
    if (isKnown || current !== null)
      throw new ServiceError(
        "conflict",
        `Only an admin can link you to the subject ${subject}, since one of you has been linked before.`,
      );
    await updateMember(service, caller, caller.id, { subject });
  });
}
