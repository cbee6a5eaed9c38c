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
}

const UNIQUE_VIOLATION = "23505";
const FOREIGN_KEY_VIOLATION = "23503";

const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);

export const isUniqueViolation = (error: unknown): boolean => codeOf(error) === UNIQUE_VIOLATION;
export const isForeignKeyViolation = (error: unknown): boolean => codeOf(error) === FOREIGN_KEY_VIOLATION;

/** An error with PostgreSQL's code for a connection that has failed. */
export const unavailable = (message: string): Error => Object.assign(new Error(message), { code: "08006" });

/** Whether the database is down, silent, read-only, or out of disk or connections, so that a later try may work. */
export function isDatabaseUnavailable(error: unknown): boolean {
  return (
    /^(08|25006|25P03|53|55P03|57|58030|EHOSTUNREACH|ENETUNREACH|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)/.test(
      codeOf(error),
    ) ||
    // `pg` gives these no code.
    /^(Connection terminated|timeout expired|timeout exceeded when trying to connect|Client has encountered a connection error)/.test(
      (error as Error | undefined)?.message ?? "",
    )
  );
}
