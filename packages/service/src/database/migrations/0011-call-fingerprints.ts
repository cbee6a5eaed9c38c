export const sql = `
create table call_fingerprints (
  workspace_id text collate "C" not null,
  call_id uuid not null,
  sealed text,
  primary key (workspace_id, call_id),
  foreign key (workspace_id, call_id) references tool_calls on delete cascade
);
`;
