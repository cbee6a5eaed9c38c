import { parsePath } from "@rulebench/policy-core";
import { type Static, Type } from "@sinclair/typebox";
import { json } from "../database/index.js";
import { Input, invalidFields, Nullable } from "../requests/index.js";
import { cachedPerWorkspace, changeWorkspace, type Service } from "../runtime/index.js";
import type { MaskedPaths } from "./masking.js";

export const HistorySettings = Input({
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
    .select(["retention_days", "masked_paths"])
    .where("workspace_id", "=", workspaceId)
    .executeTakeFirst();
  return stored ?? { retention_days: null, masked_paths: [] };
}

export async function saveHistorySettings(
  service: Service,
  workspaceId: string,
  settings: HistorySettings,
): Promise<HistorySettings> {
  parseMaskedPaths(settings.masked_paths);
  const row = { retention_days: settings.retention_days, masked_paths: json(settings.masked_paths) };
  await changeWorkspace(service, workspaceId, ({ db }) =>
    db
      .insertInto("tool_history_settings")
      .values({ workspace_id: workspaceId, ...row })
      .onConflict((conflict) => conflict.column("workspace_id").doUpdateSet(row))
      .execute(),
  );
  return settings;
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
