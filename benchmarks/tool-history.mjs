// A page of Tool History in a workspace of a million calls, against one of 10,000.
import assert from "node:assert/strict";
import pg from "pg";
import { FILL_HISTORY } from "./support/history.mjs";
import { figure, median, printTable } from "./support/measure.mjs";
import { senderTo, withPostgres } from "./support/servers.mjs";

const DAY = 24 * 60 * 60 * 1000;
const ROUNDS = 41;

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
    await database.query(FILL_HISTORY, [rows, Date.now()]);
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
