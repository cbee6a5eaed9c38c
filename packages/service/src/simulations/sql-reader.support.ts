import { randomBytes } from "node:crypto";
import { callPluginTool, createOutbound, loadPlugins } from "@rulebench/connectors";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createTestDatabase, POSTGRES_URL } from "../../../../test/support/database.js";

/** These need a PostgreSQL server, and a real Rulebench database on it for the reader to refuse. */
export function describeSqlReader(server) {
  describe.skipIf(!POSTGRES_URL)("the SQL reader", () => {
    const role = `reader_${randomBytes(6).toString("hex")}`;
    const shop = {};

    beforeAll(async () => {
      shop.database = await createTestDatabase();
      shop.url = shop.database.env.DATABASE_URL;
      shop.owner = new pg.Client(shop.url);
      await shop.owner.connect();
      // The role may write, so that only the reader stands in the way.
      await shop.owner.query(`
        create role ${role} login password 'reader';
        create table orders (id integer, placed date);
        insert into orders select generate_series(1, 5), '2030-01-02';
        grant all on orders to ${role};
        create function wipe() returns integer language sql as 'delete from orders returning id'`);
    });
    afterAll(async () => {
      await shop.owner.query(`drop owned by ${role}; drop role ${role}`);
      await shop.owner.end();
      await shop.database.remove();
    });

    const asReader = (url, changes = {}) =>
      Object.assign(new URL(url), { username: role, password: "reader", ...changes }).href;

    async function query(
      sql,
      { url = asReader(shop.url), hosts = new URL(url).host, tool = "run_query", ...config } = {},
    ) {
      const reader = (await loadPlugins()).find(({ id }) => id === "sql_reader");
      const outbound = createOutbound({ RULEBENCH_OUTBOUND_HOSTS: hosts, RULEBENCH_SECRET_SHOP: url });
      const call = {
        tool,
        params: { sql },
        config: { description: "", secret: "RULEBENCH_SECRET_SHOP", ...config },
      };
      return callPluginTool(reader, call, { outbound, signal: new AbortController().signal });
    }

    test("lists tables, and answers a query up to its limit of rows", async () => {
      expect((await query("", { tool: "list_tables" })).rows).toEqual([
        ["public.orders", "id integer, placed date"],
      ]);
      expect(await query("select * from orders order by id; -- the first", { max_rows: 2 })).toEqual({
        columns: ["id", "placed"],
        rows: [
          [1, "2030-01-02"],
          [2, "2030-01-02"],
        ],
        truncated: true,
      });
    });

    test.each([
      ["delete from orders", "exactly one SELECT"],
      ["select 1; commit; delete from orders", "exactly one SELECT"],
      ["with gone as (delete from orders returning id) select * from gone", "data-modifying"],
      ["select wipe()", "read-only transaction"],
    ])("refuses %s", async (sql, cause) => {
      await expect(query(sql)).rejects.toThrow(cause);
      expect((await shop.owner.query("select from orders")).rowCount).toBe(5);
    });

    test("bounds a query's time and its answer's size", async () => {
      await expect(query("select pg_sleep(60)", { timeout_seconds: 1 })).rejects.toThrow("statement timeout");
      await expect(query("select repeat('x', 5000000)")).rejects.toThrow("over 2 MB");
    });

    test("keeps to the listed hosts", () =>
      expect(query("select 1", { hosts: "" })).rejects.toThrow("RULEBENCH_OUTBOUND_HOSTS"));

    test("refuses a superuser", () =>
      expect(query("select 1", { url: shop.url })).rejects.toThrow("only SELECT grants"));

    test.each([{}, { hostname: "localhost" }])(
      "refuses Rulebench's own database, under any name: %j",
      (changes) =>
        expect(query("select 1", { url: asReader(server.env.DATABASE_URL, changes) })).rejects.toThrow(
          "a Rulebench database",
        ),
    );
  });
}
