import { parsePath } from "@rulebench/policy-core";
import { type Static, Type } from "@sinclair/typebox";
import { type Changer, recordChange } from "../changes/record-change.js";
import { json } from "../database/index.js";
import { Input, invalidFields, Nullable, Revision, ServiceError } from "../requests/index.js";
import { cachedPerWorkspace, changeWorkspace, type Service } from "../runtime/index.js";
import type { MaskedPaths } from "./masking.js";

export const HistorySettings = Input({
  revision: Type.Optional({
    ...Revision,
    description: "Send the one that you read, to get 409 if it is stale.",
  }),
  retention_days: Nullable(
    Type.Integer({ minimum: 1, maximum: 36_500, description: "Null keeps calls for good." }),
  ),
  masked_paths: Type.Array(Type.String({ maxLength: 500 }), {
    maxItems: 200,
    description: "Parameter paths whose values are never stored, such as `card.number` or `people[*].dob`.",
  }),
});
export type HistorySettings = Static<typeof HistorySettings>;

export async function getHistorySettings({ db }: Service, workspaceId: string): Promise<HistorySettings> {
  const stored = await db
    .selectFrom("tool_history_settings")
    .select(["revision", "retention_days", "masked_paths"])
    .where("workspace_id", "=", workspaceId)
    .executeTakeFirst();
  return stored ?? { revision: 0, retention_days: null, masked_paths: [] };
}

export async function saveHistorySettings(
  outer: Service,
  by: Changer,
  settings: HistorySettings,
): Promise<HistorySettings> {
  const workspaceId = by.workspace_id;
  parseMaskedPaths(settings.masked_paths);
  return changeWorkspace(outer, workspaceId, async (service) => {
    const before = await getHistorySettings(service, workspaceId);
    const { revision: current = 0 } = before;
    if ((settings.revision ?? current) !== current) {
      throw new ServiceError(
        "stale_revision",
        "The settings have changed since you opened them. Nothing was saved.",
      );
    }
    const saved = { ...settings, revision: current + 1 };
    const row = { ...saved, masked_paths: json(saved.masked_paths) };
    await service.db
      .insertInto("tool_history_settings")
      .values({ workspace_id: workspaceId, ...row })
      .onConflict((conflict) => conflict.column("workspace_id").doUpdateSet(row))
      .execute();
    const target = { id: "tool-history", name: "Tool History" };
    await recordChange(service, by, { kind: "settings", target, before, after: saved });
    return saved;
  });
}

export const maskedPathsOf = cachedPerWorkspace(async (service, workspaceId) =>
  parseMaskedPaths((await getHistorySettings(service, workspaceId)).masked_paths),
);

function parseMaskedPaths(paths: readonly string[]): MaskedPaths {
  const parsed = paths.map((path) => parsePath(path));
  const problems = parsed.flatMap((each, index) =>
    each.ok ? [] : [{ path: `masked_paths[${index}]`, message: each.message }],
  );
  if (problems.length > 0) throw invalidFields(problems);
  return parsed.flatMap((each) => (each.ok ? [each.steps] : []));
}
