import { type Static, Type } from "@sinclair/typebox";
import { SECRET_NAME_PATTERN } from "../../outbound/index.js";
import type { Plugin } from "../plugin.js";
import { readOnlyQuery } from "./read-only-query.js";

const DEFAULT_MAX_ROWS = 100;
const DEFAULT_TIMEOUT_SECONDS = 10;

const Config = Type.Object(
  {
    description: Type.String({ title: "What the database holds", description: "The agent reads this." }),
    secret: Type.String({
      title: "Connection secret",
      description: "The name of the RULEBENCH_SECRET_* variable that holds a postgres:// URL.",
      pattern: SECRET_NAME_PATTERN,
    }),
    max_rows: Type.Optional(
      Type.Integer({ title: "Most rows in an answer", minimum: 1, maximum: 1000, default: DEFAULT_MAX_ROWS }),
    ),
    timeout_seconds: Type.Optional(
      Type.Integer({
        title: "Time limit in seconds",
        minimum: 1,
        maximum: 30,
        default: DEFAULT_TIMEOUT_SECONDS,
      }),
    ),
  },
  { additionalProperties: false },
);

const LIST_TABLES = `
  select table_schema || '.' || table_name as "table",
         string_agg(column_name || ' ' || data_type, ', ' order by ordinal_position) as columns
  from information_schema.columns
  where table_schema not in ('pg_catalog', 'information_schema')
  group by 1 order by 1`;

export const sqlReader: Plugin<Static<typeof Config>, { sql: string }> = {
  id: "sql_reader",
  name: "SQL reader",
  description: "Answers SELECT queries from a PostgreSQL database, in a read-only transaction.",
  config_schema: Config,
  tools: ({ description }) => [
    {
      name: "list_tables",
      description: "Lists the tables that run_query can read, with their columns.",
      input_schema: Type.Object({}),
      effect: "reads",
    },
    {
      name: "run_query",
      description: `Runs one PostgreSQL SELECT statement. ${description}`.trim(),
      input_schema: Type.Object({ sql: Type.String({ minLength: 1 }) }),
      effect: "reads",
    },
  ],
  run: ({ tool, params, config }, { outbound, signal }) =>
    readOnlyQuery(tool === "list_tables" ? LIST_TABLES : params.sql, {
      secret: config.secret,
      maxRows: config.max_rows ?? DEFAULT_MAX_ROWS,
      timeoutMs: (config.timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
      outbound,
      signal,
    }),
};
