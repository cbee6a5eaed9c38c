export interface QueryResult {
  readonly command: string;
  readonly rowCount: number;
  readonly rows: unknown[];
}

export interface Connection {
  /** Text with no values may hold several statements. */
  query(text: string, values?: readonly unknown[]): Promise<QueryResult>;
  release(discard?: boolean): void;
}

/** The part of `pg`'s pool that kysely and pg-boss use. */
export interface Pool {
  connect(): Promise<Connection>;
  end(): Promise<void>;
  /** Runs `work` while no other process on this database runs such work. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result>;
}

const UNIQUE_VIOLATION = "23505";
const FOREIGN_KEY_VIOLATION = "23503";

const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);

export const isUniqueViolation = (error: unknown): boolean => codeOf(error) === UNIQUE_VIOLATION;
export const isForeignKeyViolation = (error: unknown): boolean => codeOf(error) === FOREIGN_KEY_VIOLATION;

/** Whether the database is down, restarting or out of connections, so that a later try may work. */
export function isDatabaseUnavailable(error: unknown): boolean {
  return (
    /^(08|53300|57P|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)/.test(codeOf(error)) ||
    // `pg` gives these no code.
    /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/.test(
      (error as Error | undefined)?.message ?? "",
    )
  );
}
