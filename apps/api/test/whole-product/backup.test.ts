import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { callerWith } from "../../../../test/support/api-client.js";
import { createEmbeddedDatabase, createTestDatabase } from "../../../../test/support/database.js";
import { startModelServer } from "../../../../test/support/model-server.js";
import { startProgram } from "../../../../test/support/programs.js";
import { startServer } from "../../../../test/support/server.js";
import { tableContents } from "../../../../test/support/table-contents.js";
import { furnish, judgeOrAgent, SIGN_ON } from "./furnish.js";

const folder = mkdtempSync(join(tmpdir(), "rulebench-backup-"));
const file = join(folder, "one.backup");
const source = {};

async function operator(database, ...args) {
  const program = startProgram("api/dist/operator.js", database.env, args);
  return { code: await program.exited, output: program.output };
}

// The source is always the embedded database. The target is PostgreSQL where the tests have one.
beforeAll(async () => {
  const model = await startModelServer(judgeOrAgent);
  source.database = await createEmbeddedDatabase();
  const server = await startServer({
    env: { ...model.env("gemini"), ...SIGN_ON },
    worker: true,
    database: source.database,
  });
  const workspace = await server.workspace("Moving");
  source.key = workspace.admin.key;
  source.ids = await furnish(workspace, server.anonymous);
  source.contents = await tableContents(server.service);
  await furnish(await server.workspace("Staying"), server.anonymous);
  await server.stop();
  await model.close();
  expect(await operator(source.database, "backup", file, "--workspace", "Moving")).toMatchObject({ code: 0 });
});

afterAll(async () => {
  await source.database?.remove();
  rmSync(folder, { recursive: true });
});

async function emptyDatabase() {
  const database = await createTestDatabase();
  onTestFinished(database.remove);
  return database;
}

async function serve(database, options) {
  const server = await startServer({ database, ...options });
  onTestFinished(server.stop);
  return server;
}

function rewritten(name, change) {
  const lines = gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const path = join(folder, name);
  writeFileSync(
    path,
    gzipSync(
      change(lines)
        .map((line) => `${JSON.stringify(line)}\n`)
        .join(""),
    ),
  );
  return path;
}

test("one workspace moves whole, with every row of every table, its keys and its audit chain", async () => {
  const database = await emptyDatabase();

  expect(await operator(database, "restore", file)).toEqual({
    code: 0,
    output: expect.stringContaining('Restored "Moving"'),
  });
  expect(await operator(database, "restore", file)).toEqual({
    code: 1,
    output: expect.stringContaining("never overwritten"),
  });

  const server = await serve(database);
  const withoutBookkeeping = ({ kysely_migration: _a, kysely_migration_lock: _b, ...tables }) => tables;
  expect(Object.keys(source.contents).filter((table) => source.contents[table].length === 0)).toEqual([]);
  expect(withoutBookkeeping(await tableContents(server.service))).toEqual(
    withoutBookkeeping(source.contents),
  );
  expect(await callerWith(server.url, source.key).ok.get("/audit/verify")).toMatchObject({
    valid: true,
    entries_checked: 1,
  });
});

test("a file that is damaged, foreign or too new is refused by name, and restores nothing", async () => {
  const database = await emptyDatabase();
  const bytes = readFileSync(file);
  writeFileSync(join(folder, "cut"), bytes.subarray(0, bytes.length - 200));
  const refusals = [
    [join(folder, "cut"), "cannot be read as a backup"],
    [rewritten("no-end", (lines) => lines.slice(0, -1)), "cut short"],
    [rewritten("foreign", () => [{ hello: 1 }]), "not a Rulebench backup"],
    [
      rewritten("newer", ([header, ...rest]) => [
        { ...header, migrations: [...header.migrations, "9999-later"] },
        ...rest,
      ]),
      "newer Rulebench",
    ],
  ];

  for (const [path, cause] of refusals) {
    expect(await operator(database, "restore", path)).toEqual({
      code: 1,
      output: expect.stringContaining(cause),
    });
  }
  expect(await operator(database, "backup", file)).toEqual({
    code: 1,
    output: expect.stringContaining("exists already"),
  });
  expect(await operator(database, "backup", join(folder, "empty"))).toEqual({
    code: 1,
    output: expect.stringContaining("no workspace"),
  });
});

test("a run that was waiting at the backup ends after a restore, and calls nothing", async () => {
  const model = await startModelServer(judgeOrAgent);
  onTestFinished(() => model.close());
  const before = await startServer({
    database: source.database,
    env: { ...model.env("gemini"), ...SIGN_ON },
  });
  const agent = `/agents/${source.ids.agents}`;
  const run = await callerWith(before.url, source.key).ok.post(`${agent}/runs`, { version: "draft" });
  await before.stop();
  const [database, path] = [await emptyDatabase(), join(folder, "all.backup")];

  expect((await operator(source.database, "backup", path)).output).toContain('"Moving", "Staying"');
  expect(await operator(database, "restore", path)).toMatchObject({ code: 0 });

  const admin = callerWith(
    (await serve(database, { env: { ...model.env("gemini"), ...SIGN_ON }, worker: true })).url,
    source.key,
  );
  await expect.poll(async () => (await admin.ok.get(`${agent}/runs/${run.id}`)).status).toBe("failed");
  expect(model.requests).toEqual([]);
});
