// Who may see and answer an approval, as tests on its row. They read members and groups as they are at that moment.
import { type RawBuilder, sql } from "kysely";
import type { Caller } from "../requests/index.js";
import { joinedAt } from "../workspaces/index.js";

type Test = RawBuilder<boolean>;

/** `list` is a JSON list of approvers, and `members` the row of who is asking. */
const names = (list: RawBuilder<unknown>): Test => sql`exists (
  select from json_array_elements(${list}) as named
  where coalesce(named ->> 'user' = members.id, true) and coalesce(named ->> 'role' = members.role, true)
    and (named ->> 'group' is null or named ->> 'group' in (
      select group_name from group_members
      where (group_members.workspace_id, group_members.member_id) = (members.workspace_id, members.id))))`;

const asMember = ({ workspace_id, id }: Caller, test: Test): Test =>
  sql`exists (select from members where members.workspace_id = ${workspace_id} and members.id = ${id} and ${test})`;

export const isOwn = ({ workspace_id, id }: Caller): Test =>
  sql`coalesce(approvals.is_member and approvals.user_id = ${id} and approvals.created_at >= ${joinedAt(workspace_id, id)}, false)`;

/** The agent may be able to read a key that made the call. */
export const isAskedWithKey = ({ key_id }: Caller): Test =>
  sql`coalesce(jsonb_exists(approvals.key_ids::jsonb, ${key_id}::text), false)`;

/** A service may describe a member by their address, and it is still that person. */
export const isNamedApprover = (caller: Caller): Test =>
  asMember(
    caller,
    sql`approvals.user_id <> members.id and lower(approvals.user_id collate "default") is distinct from lower(members.email)
      and ${names(sql`approvals.approvers`)}
      and not exists (select from json_array_elements(approvals.also_approvers) as list where not ${names(sql`list`)})`,
  );

export const mayAnswer = (caller: Caller): Test => sql`(not ${isAskedWithKey(caller)} and case
  when approvals.approvers is null then ${isOwn(caller)} or ${asMember(caller, sql`members.role = 'admin'`)}
  else ${isNamedApprover(caller)} end)`;

export const maySee = (caller: Caller): Test =>
  caller.role === "admin"
    ? sql`true`
    : sql`(${isOwn(caller)} or ${isAskedWithKey(caller)} or ${isNamedApprover(caller)})`;
