import { sql } from "kysely";
import { ServiceError } from "../requests/errors.js";
import type { Service } from "../runtime/service.js";

export async function checkDatabase({ db }: Service): Promise<void> {
  await sql`select 1`.execute(db).catch(() => {
    throw new ServiceError("unavailable", "The database cannot be reached.");
  });
}
