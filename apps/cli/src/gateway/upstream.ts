import type { Readable } from "node:stream";

/** The MCP server behind the gateway: a program, or an address. */
export interface Upstream {
  /** Its messages, one on each line. */
  readonly output: Readable;
  /** Resolves when the server has gone: with what went wrong, unless it finished or was told to stop. */
  readonly ended: Promise<string | undefined>;
  /** Resolves once the next message may be sent. */
  send(text: string): Promise<void>;
  /** Lets it finish what it has begun, and ends it if that takes long. */
  stop(): void;
}

export const STOP_AFTER_MS = 10_000;
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
