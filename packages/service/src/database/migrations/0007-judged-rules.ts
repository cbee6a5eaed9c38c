export const sql = `
create table rules (
  id text primary key,
  workspace_id text not null references workspaces on delete cascade,
  revision integer not null,
  content jsonb not null,
  search_text text not null,
  search_words tsvector not null,
  author json not null,
  created_at timestamptz not null default clock_timestamp(),
  updated_at timestamptz not null default clock_timestamp()
);
create index on rules (workspace_id, created_at);

create table rule_revisions (
  rule_id text not null references rules on delete cascade,
  revision integer not null,
  content jsonb not null,
  changed json not null,
  note text,
  author json not null,
  created_at timestamptz not null default now(),
  primary key (rule_id, revision)
);

create table rule_test_cases (
  id text primary key,
  rule_id text not null references rules on delete cascade,
  position integer not null,
  content json not null,
  input_hash text not null,
  source text not null,
  model_labelled boolean not null,
  version integer not null default 1,
  last_outcome json,
  last_revision integer,
  last_run_at timestamptz,
  created_at timestamptz not null default now(),
  unique (rule_id, position)
);

create table rule_test_runs (
  id text primary key,
  rule_id text not null references rules on delete cascade,
  rule_revision integer not null,
  status text not null,
  repeat integer not null,
  total integer not null,
  passing integer not null default 0,
  failing integer not null default 0,
  errors integer not null default 0,
  author json not null,
  created_at timestamptz not null default clock_timestamp(),
  started_at timestamptz,
  finished_at timestamptz
);
create index on rule_test_runs (rule_id, created_at);

create table rule_test_results (
  run_id text not null references rule_test_runs on delete cascade,
  position integer not null,
  case_id text not null,
  case_version integer not null,
  test_case json not null,
  result json,
  primary key (run_id, position)
);

create table judge_cache (
  workspace_id text not null references workspaces on delete cascade,
  key text not null,
  answer json not null,
  expires_at timestamptz not null,
  primary key (workspace_id, key)
);
create index on judge_cache (expires_at);

create table audit_heads (
  workspace_id text primary key references workspaces on delete cascade,
  sequence bigint not null,
  entry_hash text not null
);

create table audit_inputs (
  workspace_id text not null references workspaces on delete cascade,
  input_hash text not null,
  input json not null,
  size integer not null,
  primary key (workspace_id, input_hash)
);

create table audit_entries (
  workspace_id text not null references workspaces on delete cascade,
  sequence bigint not null,
  id text not null,
  timestamp timestamptz not null,
  action text not null,
  actor text not null,
  actor_name text not null,
  resource_type text not null,
  resource_id text not null,
  input_hash text not null,
  verdict text not null,
  details json not null,
  previous_hash text not null,
  entry_hash text not null,
  primary key (workspace_id, sequence),
  unique (workspace_id, id)
);
create index on audit_entries (workspace_id, resource_id, sequence);
`;
