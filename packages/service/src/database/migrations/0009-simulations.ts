export const sql = `
-- The SQL reader looks for this name, and refuses any database that has it.
create view rulebench_database as select true as is_rulebench;

create table mock_sets (
  id text primary key,
  workspace_id text not null,
  agent_id text not null,
  name text not null,
  mocks json not null,
  revision integer not null default 1,
  updated_at timestamptz not null default now(),
  unique (workspace_id, agent_id, name),
  foreign key (workspace_id, agent_id) references agents (workspace_id, id) on delete cascade
);

create table scenarios (
  id text primary key,
  workspace_id text not null,
  agent_id text not null,
  name text not null,
  definition json not null,
  revision integer not null default 1,
  updated_at timestamptz not null default now(),
  unique (workspace_id, agent_id, name),
  foreign key (workspace_id, agent_id) references agents (workspace_id, id) on delete cascade
);

create table simulation_runs (
  id text primary key,
  workspace_id text not null,
  agent_id text not null,
  number integer not null,
  request json not null,
  copy json not null,
  notes json not null,
  started_by json not null,
  created_at timestamptz not null default now(),
  unique (workspace_id, agent_id, number),
  foreign key (workspace_id, agent_id) references agents (workspace_id, id) on delete cascade
);

create table scenario_runs (
  id text primary key,
  run_id text not null references simulation_runs on delete cascade,
  position integer not null,
  scenario_id text not null,
  name text not null,
  definition json not null,
  status text not null default 'queued',
  attempt integer not null default 0,
  made_live_call boolean not null default false,
  transcript json,
  error json,
  started_at timestamptz,
  finished_at timestamptz,
  unique (run_id, position)
);

create table plugin_records (
  id text primary key,
  workspace_id text not null references workspaces on delete cascade,
  pack text not null,
  record json not null,
  done boolean not null default false,
  created_at timestamptz not null default now()
);
create index on plugin_records (workspace_id, done, created_at);
`;
