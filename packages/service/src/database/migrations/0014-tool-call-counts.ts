/**
 * How many calls each minute and each hour holds, for Tool History's chart. A count is the sum of its parts: a writer
 * adds to a part that nobody has locked, or else starts another, so no writer ever waits for one.
 */
export const sql = `
create table tool_call_counts (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  seconds integer not null,
  start timestamptz not null,
  effect text collate "C" not null,
  part uuid not null default gen_random_uuid(),
  calls integer not null,
  primary key (workspace_id, seconds, start, effect, part)
);

create function add_to_call_count(workspace text, length integer, moment timestamptz, decision text, change bigint)
returns void language plpgsql as $$
begin
  if change > 0 then
    update tool_call_counts set calls = calls + change
    where (workspace_id, seconds, start, effect) = (workspace, length, moment, decision)
      and part = (
        select part from tool_call_counts
        where (workspace_id, seconds, start, effect) = (workspace, length, moment, decision)
        limit 1 for update skip locked
      );
    if found then return; end if;
  else
    -- The parts are merged, so that a period with no calls left keeps no rows.
    with merged as (
      delete from tool_call_counts
      where (workspace_id, seconds, start, effect) = (workspace, length, moment, decision)
        and part = any(array(
          select part from tool_call_counts
          where (workspace_id, seconds, start, effect) = (workspace, length, moment, decision)
          for update skip locked
        ))
      returning calls
    )
    select change + coalesce(sum(calls), 0) into change from merged;
  end if;
  if change <> 0 then
    insert into tool_call_counts (workspace_id, seconds, start, effect, calls)
    values (workspace, length, moment, decision, change);
  end if;
end $$;

-- A plan is kept for the session, and one made while the table was small would read all of it.
create function count_tool_calls() returns trigger language plpgsql
set search_path from current set enable_seqscan = off as $$
begin
  if tg_op = 'INSERT' then
    perform add_to_call_count(workspace_id, seconds, start, effect, count(*))
    from changed, (values (60), (3600)) as period (seconds), date_bin(seconds * interval '1s', time, 'epoch') as start
    group by workspace_id, seconds, start, effect;
  elsif tg_op = 'DELETE' then
    -- The counts of a deleted workspace go with it.
    perform add_to_call_count(workspace_id, seconds, start, effect, -count(*))
    from changed, (values (60), (3600)) as period (seconds), date_bin(seconds * interval '1s', time, 'epoch') as start
    where workspace_id = any(array(select id from workspaces where id in (select workspace_id from changed)))
    group by workspace_id, seconds, start, effect;
  else
    perform add_to_call_count(workspace_id, seconds, date_bin(seconds * interval '1s', time, 'epoch'), effect, change)
    from (values (60), (3600)) as period (seconds), (
      values (old.workspace_id, old.time, old.effect, -1), (new.workspace_id, new.time, new.effect, 1)
    ) as call (workspace_id, time, effect, change);
  end if;
  return null;
end $$;

create trigger count_inserted after insert on tool_calls referencing new table as changed
  for each statement execute function count_tool_calls();
create trigger count_deleted after delete on tool_calls referencing old table as changed
  for each statement execute function count_tool_calls();
create trigger count_updated after update of workspace_id, time, effect on tool_calls
  for each row execute function count_tool_calls();

insert into tool_call_counts (workspace_id, seconds, start, effect, calls)
select workspace_id, seconds, start, effect, count(*)
from tool_calls, (values (60), (3600)) as period (seconds), date_bin(seconds * interval '1s', time, 'epoch') as start
group by workspace_id, seconds, start, effect;
`;
