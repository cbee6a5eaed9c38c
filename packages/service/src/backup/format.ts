/**
 * A backup is gzipped JSON Lines: a `Header`; for each table a `TableStart` and then its rows; the jobs that had
 * not finished; and an `End`. Values are in PostgreSQL's own text form, which both databases read alike.
 */
export type BackupLine = Header | TableStart | Row | UnfinishedJob | End;

export const FORMAT = "rulebench-backup";

export interface Header {
  readonly format: typeof FORMAT;
  readonly version: 1;
  readonly created_at: string;
  readonly migrations: readonly string[];
  readonly workspaces: readonly { id: string; name: string }[];
}

export interface TableStart {
  readonly table: string;
  readonly columns: readonly string[];
}

export type Row = (string | null)[];

export interface UnfinishedJob {
  readonly job: string;
  readonly data: object;
}

export interface End {
  readonly rows: number;
}

export interface BackupSummary {
  readonly workspaces: Header["workspaces"];
  readonly rows: number;
}
