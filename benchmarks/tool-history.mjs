// A page of Tool History in a workspace of a million calls, against one of 10,000.
import assert from "node:assert/strict";
import pg from "pg";
import { figure, median, printTable } from "./support/measure.mjs";
import { senderTo, withPostgres } from "./support/servers.mjs";

const DAY = 24 * 60 * 60 * 1000;
const ROUNDS = 41;

// Copies one real row over the last 30 days, with 50 tools, 100 people, 5 agents and one call in 20 blocked.
const FILL = `
  insert into tool_calls (workspace_id, id, time, tool, user_id, is_member, agent_id, effect, recorded_by, size, record)
  select workspace_id, (lpad(to_hex(ms), 12, '0') || '70008000' || lpad(to_hex(n), 12, '0'))::uuid, to_timestamp(ms / 1000.0),
    'tool' || n % 50, 'user' || n / 50 % 100, true, case when n % 3 = 0 then 'agent' || n % 5 end,
    case when n % 19 = 0 then 'block' else 'allow' end, recorded_by, size, record
  from (select * from tool_calls limit 1) as real, generate_series(1, $1::int) as n,
    lateral (select $2::bigint - ($1 - n) * (${30 * DAY}::bigint / $1) as ms) as moment`;

const ago = (days) => new Date(Date.now() - days * DAY).toISOString();
const PAGES = {
  "The newest": "",
  "Three weeks back": `until=${ago(21)}`,
  "One person": "user_id=user7",
  "One agent": "agent_id=agent2",
  "One tool": "tool=tool7",
  "Blocked calls": "effect=block",
  "A tool that was never called": "tool=none",
  "One agent's blocked calls": "agent_id=agent2&effect=block",
};

/** Each size has a server of its own, so the small one does not share the large one's indexes. */
const withHistoryOf = (rows, work) =>
  withPostgres(async ({ databaseUrl, startApi }) => {
    const send = senderTo(await startApi());
    await send("POST", "/tool-calls", { tool: "refund", params: { order: "A-17", amount: 120 } });
    const database = new pg.Client(databaseUrl);
    await database.connect();
    await database.query(FILL, [rows, Date.now()]);
    await database.query("vacuum analyze");
    await database.end();
    await work(send);
  });

await withHistoryOf(10_000, (small) =>
  withHistoryOf(1_000_000, async (large) => {
    const table = [["Page of 50", "10,000 rows (ms)", "1,000,000 rows (ms)", "Ratio"]];
    async function compare(name, path, rounds) {
      const times = [[], []];
      for (let round = 0; round < rounds; round++) {
        for (const [index, send] of [small, large].entries()) {
          const start = performance.now();
          await send("GET", path);
          times[index].push(performance.now() - start);
        }
      }
      const [few, many] = times.map(median);
      table.push([name, figure(few), figure(many), figure(many / few)]);
    }

    for (const [name, query] of Object.entries(PAGES)) {
      assert.equal((await large("GET", `/tool-calls?${query}`)).items.length, query === "tool=none" ? 0 : 50);
      await compare(name, `/tool-calls?${query}`, ROUNDS);
    }
    for (const days of [1, 7, 30]) {
      await compare(`The chart, for ${days} days`, `/tool-calls/summary?since=${ago(days)}`, ROUNDS);
    }
    await compare("The chart of one tool, for 7 days", `/tool-calls/summary?tool=tool7&since=${ago(7)}`, 7);
    printTable(table);
  }),
);
