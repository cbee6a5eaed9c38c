export const sql = `
create table packs (
  id text primary key,
  workspace_id text not null references workspaces on delete cascade,
  name text not null,
  description text not null,
  kind text not null,
  connection json,
  tools json not null,
  load_error json,
  loaded_at timestamptz,
  removed_at timestamptz,
  check ((connection is null) = (removed_at is not null))
);
create index packs_by_workspace on packs (workspace_id);
create unique index packs_by_name on packs (workspace_id, name) where removed_at is null;
`;
