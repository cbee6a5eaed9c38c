export const sql = `
create table grants (
  id text primary key,
  workspace_id text not null references workspaces on delete cascade,
  resource_type text not null check (resource_type in ('agent', 'pack', 'tool')),
  resource_id text not null,
  member_id text,
  group_name text,
  relation text not null check (relation in ('view', 'execute', 'edit', 'admin')),
  created_at timestamptz not null default now(),
  check ((member_id is null) <> (group_name is null)),
  foreign key (workspace_id, member_id) references members on delete cascade,
  foreign key (workspace_id, group_name) references groups on delete cascade
);
create index on grants (workspace_id);
`;
