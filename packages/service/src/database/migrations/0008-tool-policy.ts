export const sql = `
create table tool_policies (
  workspace_id text not null,
  agent_id text not null,
  revision integer not null,
  settings json not null,
  primary key (workspace_id, agent_id),
  foreign key (workspace_id, agent_id) references agents on delete cascade
);

create table tool_policy_revisions (
  workspace_id text not null,
  agent_id text not null,
  revision integer not null,
  changes json not null,
  author json not null,
  created_at timestamptz not null default now(),
  primary key (workspace_id, agent_id, revision),
  foreign key (workspace_id, agent_id) references agents on delete cascade
);
`;
