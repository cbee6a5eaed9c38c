export const sql = `
create table tool_rule_revisions (
  workspace_id text not null references workspaces on delete cascade,
  revision integer not null,
  policy json not null,
  changes json not null,
  note text,
  author json not null,
  created_at timestamptz not null default now(),
  primary key (workspace_id, revision)
);
`;
