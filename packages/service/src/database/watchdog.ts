import { randomBytes } from "node:crypto";
import type { Socket } from "node:net";
import pg from "pg";
import { unavailable } from "./connection.js";
import { LONG_WORK } from "./long-work.js";

/** Time is counted in ticks, so that a pause of this process is not taken for the database's silence. */
const TICKS_PER_TIMEOUT = 10;
const TICKS_BEFORE_ASKING = 3;
/** A statement that is no long work is ended after this many time-outs, even if it is running. */
const MOST_TIMEOUTS = 12;

// A server does not notice that the client of a blocked statement has gone, so such statements are ended here.
const ASK = `
  select label, is_long, case when label = any($2) then pg_terminate_backend(pid) end
  from pg_stat_activity, unnest($1::text[] || $2::text[]) as label,
    lateral (select application_name = '${LONG_WORK}' as is_long) as kind
  where starts_with(query, label) and state = 'active' and wait_event_type is distinct from 'Client'
    and (label = any($2) or is_long or wait_event_type is distinct from 'Lock')`;

interface Statement {
  readonly client: pg.Client;
  readonly label: string;
  bytesRead: number;
  ticks: number;
  silentTicks: number;
}

export interface Watchdog {
  /** Runs a statement, whose connection is closed if it has to be given up. */
  query(client: pg.Client, text: string, values?: readonly unknown[]): Promise<pg.QueryResult>;
  stop(): void;
}

/**
 * Tells a slow statement from one that will never be answered, which no plain time-out can. When one is slow, the
 * server is asked on a new connection whether it is working on it. Statements are known by a comment, since behind
 * a pooler a connection has no server process of its own.
 */
export function startWatchdog(
  config: pg.ClientConfig,
  { timeoutMs, onGiveUp }: { timeoutMs: number; onGiveUp(): void },
): Watchdog {
  const prefix = randomBytes(6).toString("hex");
  const waiting = new Set<Statement>();
  const givenUp: string[] = [];
  let count = 0;
  let asking: pg.Client | undefined;

  function tick(): void {
    for (const statement of waiting) {
      const { bytesRead } = socketOf(statement.client);
      statement.silentTicks = bytesRead === statement.bytesRead ? statement.silentTicks + 1 : 0;
      statement.bytesRead = bytesRead;
      statement.ticks++;
      if (statement.silentTicks < TICKS_PER_TIMEOUT && statement.ticks < MOST_TIMEOUTS * TICKS_PER_TIMEOUT)
        continue;
      waiting.delete(statement);
      givenUp.push(statement.label);
      socketOf(statement.client).destroy(
        unavailable("PostgreSQL did not answer in time (RULEBENCH_DATABASE_TIMEOUT_MS)."),
      );
      onGiveUp();
    }
    const slow = [...waiting].filter(({ silentTicks }) => silentTicks >= TICKS_BEFORE_ASKING);
    // With no answer, the statements stay silent and are given up.
    if (!asking && slow.length + givenUp.length > 0) ask(slow).catch(() => {});
  }

  async function ask(slow: readonly Statement[]): Promise<void> {
    const client = new pg.Client({ ...config, query_timeout: timeoutMs }).on("error", () => {});
    const labels = [slow.map(({ label }) => label), givenUp.splice(0)];
    asking = client;
    try {
      await client.connect();
      const { rows } = await client.query<{ label: string; is_long: boolean }>(ASK, labels);
      for (const statement of slow) {
        const running = rows.find(({ label }) => label === statement.label);
        if (running) statement.silentTicks = 0;
        if (running?.is_long) statement.ticks = 0;
      }
    } finally {
      asking = undefined;
      void client.end();
      socketOf(client).destroy();
    }
  }

  const timer = setInterval(tick, timeoutMs / TICKS_PER_TIMEOUT).unref();
  return {
    async query(client, text, values) {
      const label = `/* ${prefix} ${count++} */`;
      const statement = { client, label, bytesRead: socketOf(client).bytesRead, ticks: 0, silentTicks: 0 };
      waiting.add(statement);
      try {
        return await client.query(label + text, values as unknown[]);
      } finally {
        waiting.delete(statement);
      }
    },
    stop() {
      clearInterval(timer);
      if (asking) socketOf(asking).destroy();
    },
  };
}

export const socketOf = (client: pg.Client): Socket => client.connection.stream as Socket;
