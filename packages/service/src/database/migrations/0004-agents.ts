export const sql = `
create table agents (
  workspace_id text not null references workspaces on delete cascade,
  id text not null,
  tool_id text not null,
  name text not null,
  description text not null,
  owner_id text,
  revision integer not null default 1,
  draft json not null,
  published json,
  published_at timestamptz,
  created_at timestamptz not null default now(),
  primary key (workspace_id, id),
  foreign key (workspace_id, owner_id) references members on delete set null (owner_id)
);
`;
