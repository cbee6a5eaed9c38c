export const sql = String.raw`
alter table agents add column last_run_number integer not null default 0;
update agents set last_run_number = coalesce(
  (select max(number) from simulation_runs as run where (run.workspace_id, run.agent_id) = (agents.workspace_id, agents.id)),
  0
);

alter table rule_test_cases add column revision integer not null default 1;
alter table tool_history_settings add column revision integer not null default 1;

alter table tool_calls add column rule_id text collate "C";
-- The JSON operators refuse a record that holds U+0000 or half a surrogate pair anywhere.
update tool_calls
  set rule_id = left(regexp_replace(record::text, '\\u(0000|d[89a-f][0-9a-f]{2})', '\\ufffd', 'gi')::json ->> 'rule_id', 500)
  where strpos(record::text, '"rule_id":"') > 0;
create index on tool_calls (workspace_id, rule_id, id) where rule_id is not null;
`;
