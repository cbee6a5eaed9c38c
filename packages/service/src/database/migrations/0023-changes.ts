export const sql = `
create table changes (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  id uuid not null,
  actor_id text collate "C" not null,
  actor_name text not null,
  actor_kind text not null,
  kind text not null,
  action text not null,
  target_id text collate "C" not null,
  target_name text not null,
  before json,
  after json,
  created_at timestamptz not null default now(),
  primary key (workspace_id, id)
);
`;
