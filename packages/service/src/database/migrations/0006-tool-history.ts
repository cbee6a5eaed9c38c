export const sql = `
create table tool_calls (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  id uuid not null,
  time timestamptz not null,
  tool text collate "C" not null,
  user_id text collate "C" not null,
  is_member boolean not null,
  agent_id text collate "C",
  effect text collate "C" not null,
  recorded_by text not null,
  size integer not null,
  record json not null,
  outcome json,
  primary key (workspace_id, id)
);
create index on tool_calls (workspace_id, tool, id);
create index on tool_calls (workspace_id, user_id, id);
create index on tool_calls (workspace_id, effect, id);
create index on tool_calls (workspace_id, agent_id, id) where agent_id is not null;

create table tool_history_settings (
  workspace_id text primary key references workspaces on delete cascade,
  retention_days integer,
  masked_paths json not null
);
`;
