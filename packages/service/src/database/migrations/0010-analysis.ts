export const sql = `
create table policy_tests (
  id text primary key,
  workspace_id text not null references workspaces on delete cascade,
  test json not null,
  size integer not null,
  author json not null,
  created_at timestamptz not null default clock_timestamp()
);
create index on policy_tests (workspace_id, created_at);

create table replays (
  id text primary key,
  workspace_id text not null references workspaces on delete cascade,
  policy json not null,
  is_draft boolean not null,
  against text not null,
  revision integer not null,
  filters json not null,
  status text not null,
  done bigint not null default 0,
  total bigint,
  report json,
  author json not null,
  created_at timestamptz not null default clock_timestamp()
);
create index on replays (workspace_id, created_at);
`;
