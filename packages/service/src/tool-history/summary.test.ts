import { sql } from "kysely";
import { expect, test } from "vitest";
import { POSTGRES_URL } from "../../../../test/support/database.js";
import { useServer } from "../../../../test/support/server.js";
import { report, reportedCall } from "../database/database.support.js";
import { retentionJob } from "./retention.js";

const server = useServer();

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const EFFECTS = ["allow", "block", "ask"];
const iso = (time) => new Date(time).toISOString();

/** Compares charts over many periods with a plain count of the exported calls. */
async function expectExactCharts(admin, now) {
  const calls = (await admin.ok.get("/tool-calls/export"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const queries = [{}, { effect: "block" }, { tool: "tool1" }, { until: iso(now - HOUR) }];
  for (const length of [20_000, 50 * MINUTE, 5 * HOUR, DAY, 2 * DAY, 7 * DAY]) {
    queries.push(
      { since: iso(now - length) },
      { since: iso(now - length - 77_777), until: iso(now - 77_777) },
    );
  }
  queries.push({ since: iso(Math.floor(now / DAY - 3) * DAY), until: iso(Math.floor(now / HOUR) * HOUR) });

  for (const query of queries) {
    const { buckets } = await admin.ok.get(`/tool-calls/summary?${new URLSearchParams(query)}`);
    const expected = buckets.map(({ start }) => ({ start, allow: 0, block: 0, ask: 0 }));
    for (const { time, effect, tool } of calls) {
      const { since = "0", until = "9" } = query;
      if (
        time < since ||
        time >= until ||
        (query.effect ?? effect) !== effect ||
        (query.tool ?? tool) !== tool
      )
        continue;
      expected.findLast(({ start }) => start <= time)[effect]++;
    }
    expect(buckets, JSON.stringify(query)).toEqual(expected);
  }
}

test("the chart is exact over any period, as calls are sent twice, changed, deleted and expired", async () => {
  const [{ admin, id }, other] = [await server.workspace(), await server.workspace()];
  const { db } = server.service;
  const now = Date.now();
  // Denser towards now, with some on the very edge of a minute and some from a clock that runs ahead.
  const calls = Array.from({ length: 600 }, (_, n) => {
    const time = now + 90_000 - n ** 3 * 2;
    const fields = { effect: EFFECTS[n % 3], tool: `tool${n % 2}` };
    return reportedCall(n % 7 ? time : time - (time % MINUTE), fields);
  });
  await report(other.admin, calls.slice(0, 50));
  await report(admin, calls.slice(0, 400));
  await report(admin, calls.slice(200));
  await expectExactCharts(admin, now);

  const among = (step) => calls.filter((_, n) => n % step === 0).map((call) => call.id);
  await db.deleteFrom("tool_calls").where("workspace_id", "=", id).where("id", "in", among(5)).execute();
  await sql`
    update tool_calls set effect = 'ask', record = (record::jsonb || '{"effect": "ask"}')::json
    where workspace_id = ${id} and id = any(${among(11)}::uuid[])`.execute(db);
  await admin.ok.put("/tool-history-settings", { retention_days: 1, masked_paths: [] });
  await retentionJob.run(server.service, {}, { attempt: 1, signal: new AbortController().signal });
  await expectExactCharts(admin, now);

  await db.deleteFrom("tool_calls").where("workspace_id", "=", id).execute();
  await db.deleteFrom("workspaces").where("id", "=", other.id).execute();
  expect(await db.selectFrom("tool_call_counts").selectAll().execute()).toEqual([]);
});

test.runIf(POSTGRES_URL)(
  "a call is counted while another transaction holds that minute's count",
  async () => {
    const { admin, id } = await server.workspace();
    const time = Date.now() - HOUR;
    await report(admin, [reportedCall(time)]);

    await server.service.db.transaction().execute(async (db) => {
      await db.deleteFrom("tool_calls").where("workspace_id", "=", id).execute();
      await report(admin, [reportedCall(time), reportedCall(time)]);
    });

    const { buckets } = await admin.ok.get(`/tool-calls/summary?since=${iso(time - DAY)}`);
    expect(buckets.map(({ allow }) => allow).filter(Boolean)).toEqual([2]);
  },
);
