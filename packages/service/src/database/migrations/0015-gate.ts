export const sql = `
alter table tool_calls add column answer json;

create table idempotency_keys (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  key_hash text collate "C" not null,
  body_hash text not null,
  call_id uuid not null,
  primary key (workspace_id, key_hash),
  foreign key (workspace_id, call_id) references tool_calls on delete cascade
);
create index on idempotency_keys (workspace_id, call_id);

alter table keys add column agents json, add column sources json;
alter table grants add column by_admin boolean not null default false;
`;
