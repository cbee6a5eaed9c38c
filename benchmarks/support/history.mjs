const DAY = 24 * 60 * 60 * 1000;

/**
 * Copies one real row of Tool History $1 times, over the 30 days up to $2, with 50 tools, 100 people, 5 agents,
 * 20 rules and one call in 19 blocked.
 */
export const FILL_HISTORY = `
  insert into tool_calls (workspace_id, id, time, tool, user_id, is_member, agent_id, rule_id, effect, recorded_by, size, record)
  select workspace_id, id, to_timestamp(ms / 1000.0),
    'tool' || n % 50, 'user' || n / 50 % 100, true, case when n % 3 = 0 then 'agent' || n % 5 end, 'rule' || n % 20,
    case when n % 19 = 0 then 'block' else 'allow' end, recorded_by, size, replace(record::text, real_id::text, id::text)::json
  from (select workspace_id, id as real_id, recorded_by, size, record from tool_calls limit 1) as real,
    generate_series(1, $1::int) as n,
    lateral (select $2::bigint - ($1 - n) * (${30 * DAY}::bigint / $1) as ms) as moment,
    lateral (select (lpad(to_hex(ms), 12, '0') || '70008000' || lpad(to_hex(n), 12, '0'))::uuid as id) as copy`;
