import { randomUUID } from "node:crypto";
import { findMockSetProblems, MockSetSchema } from "@rulebench/scenarios";
import { type Static, Type } from "@sinclair/typebox";
import { json } from "../database/index.js";
import {
  type Caller,
  CheckedByUseCase,
  Input,
  invalidFields,
  Name,
  notFound,
  Revision,
  ServiceError,
  Timestamp,
} from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { type AgentScope, assertCanSave, changeSimulations, enterAgent, within } from "./agent-scope.js";
import { mockSetIdsOf } from "./scenario-definition.js";

export const MockSetInput = Input({ name: Name, mocks: CheckedByUseCase(MockSetSchema.properties.mocks) });
export type MockSetInput = Static<typeof MockSetInput>;

export const MockSetUpdate = Input({ ...MockSetInput.properties, revision: Revision });

export const SavedMockSet = Type.Object({
  id: Type.String(),
  ...MockSetSchema.properties,
  revision: Revision,
  updated_at: Timestamp,
});
export type SavedMockSet = Static<typeof SavedMockSet>;

const COLUMNS = ["id", "name", "mocks", "revision", "updated_at"] as const;

export function mockSetsOf({ db }: Service, scope: AgentScope): Promise<SavedMockSet[]> {
  return db.selectFrom("mock_sets").select(COLUMNS).where(within(scope)).orderBy("name").execute();
}

export async function listMockSets(
  service: Service,
  caller: Caller,
  agentId: string,
): Promise<SavedMockSet[]> {
  return mockSetsOf(service, await enterAgent(service, caller, agentId, "view"));
}

/** Adds a mock set or, with `edit`, replaces one. */
export function saveMockSet(
  outer: Service,
  caller: Caller,
  agentId: string,
  input: MockSetInput,
  edit?: { id: string; revision: number },
): Promise<SavedMockSet> {
  return changeSimulations(outer, { caller, agentId }, async (service, scope) => {
    const name = input.name.trim();
    const problems = findMockSetProblems({ name, mocks: input.mocks });
    if (problems.length > 0) throw invalidFields(problems.map(({ path, message }) => ({ path, message })));
    await assertCanSave(service, scope, "mock_sets", { name, edit });
    const values = {
      name,
      mocks: json(input.mocks),
      revision: (edit?.revision ?? 0) + 1,
      updated_at: new Date().toJSON(),
    };
    return service.db
      .insertInto("mock_sets")
      .values({ id: edit?.id ?? randomUUID(), ...scope, ...values })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(values))
      .returning(COLUMNS)
      .executeTakeFirstOrThrow();
  });
}

/** A set in use is kept: without it, the calls that it answers might run live. */
export function deleteMockSet(outer: Service, caller: Caller, agentId: string, id: string): Promise<void> {
  return changeSimulations(outer, { caller, agentId }, async ({ db }, scope) => {
    const scenarios = await db
      .selectFrom("scenarios")
      .select(["name", "definition"])
      .where(within(scope))
      .execute();
    const users = scenarios.filter(({ definition }) => mockSetIdsOf(definition).includes(id));
    if (users.length > 0) {
      const names = users.map(({ name }) => JSON.stringify(name)).join(", ");
      throw new ServiceError(
        "conflict",
        `First take this mock set out of the scenarios that use it: ${names}.`,
      );
    }
    await db
      .deleteFrom("mock_sets")
      .where(within(scope))
      .where("id", "=", id)
      .returning("id")
      .executeTakeFirstOrThrow(() => notFound("mock set", id));
  });
}
