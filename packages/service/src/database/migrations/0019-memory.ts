export const sql = `
create table memory_places (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  id text collate "C" not null,
  memory_id text collate "C" not null,
  name text not null,
  scope text not null,
  within_ms bigint,
  used_at bigint not null,
  dropped_at bigint,
  primary key (workspace_id, id)
);

create table memory_counts (
  workspace_id text collate "C" not null,
  place_id text collate "C" not null,
  call_id text collate "C" not null,
  key_id text collate "C" not null,
  key text not null,
  millionths numeric,
  tool text not null,
  time bigint not null,
  primary key (workspace_id, place_id, call_id),
  foreign key (workspace_id, place_id) references memory_places on delete cascade
);
create index on memory_counts (workspace_id, place_id, key_id, time);

create table memory_values (
  workspace_id text collate "C" not null,
  place_id text collate "C" not null,
  key_id text collate "C" not null,
  key text not null,
  value text,
  size integer not null,
  call_id text not null,
  tool text not null,
  time bigint not null,
  primary key (workspace_id, place_id, key_id),
  foreign key (workspace_id, place_id) references memory_places on delete cascade
);

create table unsettled_calls (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  call_id uuid not null,
  sealed text not null,
  primary key (workspace_id, call_id),
  foreign key (workspace_id, call_id) references tool_calls on delete cascade
);
`;
