export const sql = `
create table approvals (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  id uuid not null,
  call_id uuid not null,
  call_digest text collate "C",
  user_id text collate "C" not null,
  is_member boolean not null,
  rule_id text collate "C",
  approvers json,
  also_approvers json,
  key_ids json not null,
  trace json not null,
  status text not null check (status in ('pending', 'approved', 'denied', 'used')),
  answer json,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  primary key (workspace_id, id),
  unique (workspace_id, call_digest),
  foreign key (workspace_id, call_id) references tool_calls on delete cascade
);
create index on approvals (workspace_id, call_id);
create index on approvals (workspace_id, expires_at) where status = 'pending';

alter table tool_calls add column session text collate "C";
create index on tool_calls (workspace_id, session, id) where session is not null;
`;
