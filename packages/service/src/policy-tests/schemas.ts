import { PolicyTestSchema, WrittenPolicyTestSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, BaseRevision, CheckedByUseCase, Input, Revision, Timestamp } from "../requests/index.js";

export const PolicyTestInput = CheckedByUseCase(WrittenPolicyTestSchema);

export const PolicyTestUpdate = CheckedByUseCase(
  Input({ ...WrittenPolicyTestSchema.properties, revision: BaseRevision }),
);

export const SavedPolicyTest = Type.Object({
  id: Type.String(),
  ...PolicyTestSchema.properties,
  revision: Revision,
  author: Actor,
  created_at: Timestamp,
});
export type SavedPolicyTest = Static<typeof SavedPolicyTest>;
