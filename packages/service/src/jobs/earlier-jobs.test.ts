import { openService, startWorker } from "@rulebench/service";
import { CompiledQuery, sql } from "kysely";
import PgBoss from "pg-boss";
import { expect, onTestFinished, test } from "vitest";
import { createTestDatabase } from "../../../../test/support/database.js";
import { startServer } from "../../../../test/support/server.js";

test("jobs that 0.1.0 queued are taken over, and another program's are left alone", async () => {
  const database = await createTestDatabase();
  onTestFinished(database.remove);
  const before = await startServer({ database });
  const workspace_id = (await before.workspace()).id;
  const executeSql = (text, values) => before.service.db.executeQuery(CompiledQuery.raw(text, values));
  await executeSql(PgBoss.getConstructionPlans("pgboss"));
  const shared = new PgBoss({ db: { executeSql } });
  for (const name of ["tool-history-retention", "replay", "emails"]) await shared.createQueue(name);
  await shared.insert([
    { name: "replay", data: { workspace_id, was: "running" } },
    { name: "replay", data: { theirs: true } },
    { name: "emails", data: { workspace_id } },
  ]);
  await executeSql("update pgboss.job set state = 'active', started_on = now() - interval '5 minutes'");
  await shared.insert([{ name: "replay", data: { workspace_id, was: "waiting" } }]);
  const theirs = await executeSql("select * from pgboss.job where data->>'was' is null order by name");
  await before.stop();

  const service = await openService(database.env);
  onTestFinished(service.close);
  const ran = [];
  const run = async (_service, { was }, { attempt }) => void ran.push(`${was} ${attempt}`);
  onTestFinished(startWorker(service, [{ name: "replay", concurrency: 1, run }]).stop);

  await expect.poll(() => ran.sort()).toEqual(["running 2", "waiting 1"]);
  expect((await sql`select * from pgboss.job order by name`.execute(service.db)).rows).toEqual(theirs.rows);
});
