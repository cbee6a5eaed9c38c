import { randomUUID } from "node:crypto";
import { loadPolicyTest, type PolicyTest } from "@rulebench/policy-core/analysis";
import { sql } from "kysely";
import { json } from "../database/index.js";
import {
  actorOf,
  type Caller,
  invalid,
  invalidFields,
  nextRevision,
  notFound,
  ServiceError,
} from "../requests/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import type { SavedPolicyTest } from "./schemas.js";

/** All of a workspace's tests are read and run at once, before each save. */
const MOST_TESTS = 5_000;
const MOST_CHARACTERS = 32_000_000;

const COLUMNS = ["id", "test", "revision", "author", "created_at"] as const;

type Row = Omit<SavedPolicyTest, keyof PolicyTest> & { test: PolicyTest };

const toSaved = ({ id, test, ...rest }: Row): SavedPolicyTest => ({ id, ...test, ...rest });

function toColumns(input: unknown): { test: ReturnType<typeof json<PolicyTest>>; size: number } {
  const loaded = loadPolicyTest(input);
  if (!loaded.ok) throw invalidFields(loaded.problems.map(({ path, message }) => ({ path, message })));
  const test = json(loaded.value);
  return { test, size: test.length };
}

/** Makes a change, and takes it back if it leaves the workspace over its limits. */
function withinLimits(
  outer: Service,
  workspaceId: string,
  change: (service: Service) => Promise<Row>,
): Promise<SavedPolicyTest> {
  return inTransaction(outer, async (service) => {
    const row = await change(service);
    const { count, size } = await service.db
      .selectFrom("policy_tests")
      .select([sql<number>`count(*)`.as("count"), sql<number>`sum(size)`.as("size")])
      .where("workspace_id", "=", workspaceId)
      .executeTakeFirstOrThrow();
    if (count > MOST_TESTS || size > MOST_CHARACTERS) {
      throw new ServiceError(
        "too_large",
        "A workspace holds at most 5,000 tests, of 32 million characters in all. Delete some, or keep more in a file.",
      );
    }
    return toSaved(row);
  });
}

/** Oldest first. */
export async function listPolicyTests({ db }: Service, workspaceId: string): Promise<SavedPolicyTest[]> {
  const rows = await db
    .selectFrom("policy_tests")
    .select(COLUMNS)
    .where("workspace_id", "=", workspaceId)
    .orderBy("created_at")
    .orderBy("id")
    .execute();
  return rows.map(toSaved);
}

export function createPolicyTest(service: Service, caller: Caller, input: unknown): Promise<SavedPolicyTest> {
  const { workspace_id } = caller;
  const values = { id: randomUUID(), workspace_id, ...toColumns(input), author: json(actorOf(caller)) };
  return withinLimits(service, workspace_id, ({ db }) =>
    db.insertInto("policy_tests").values(values).returning(COLUMNS).executeTakeFirstOrThrow(),
  );
}

export function replacePolicyTest(
  service: Service,
  caller: Caller,
  id: string,
  input: unknown,
): Promise<SavedPolicyTest> {
  const { revision: base, ...test } = Object(input);
  if (base !== undefined && !Number.isInteger(base)) throw invalid("revision", "Must be a whole number.");
  const values = { ...toColumns(base === undefined ? input : test), author: json(actorOf(caller)) };
  return withinLimits(service, caller.workspace_id, async ({ db }) => {
    const current = await db
      .selectFrom("policy_tests")
      .select("revision")
      .where("workspace_id", "=", caller.workspace_id)
      .where("id", "=", id)
      .forUpdate()
      .executeTakeFirstOrThrow(() => notFound("policy test", id));
    return db
      .updateTable("policy_tests")
      .set({ ...values, revision: nextRevision({ name: "The test", ...current }, base) })
      .where("workspace_id", "=", caller.workspace_id)
      .where("id", "=", id)
      .returning(COLUMNS)
      .executeTakeFirstOrThrow();
  });
}

export async function deletePolicyTest({ db }: Service, workspaceId: string, id: string): Promise<void> {
  await db
    .deleteFrom("policy_tests")
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", id)
    .returning("id")
    .executeTakeFirstOrThrow(() => notFound("policy test", id));
}
