import { PolicyTestSchema, WrittenPolicyTestSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, CheckedByUseCase, Timestamp } from "../requests/index.js";

export const PolicyTestInput = CheckedByUseCase(WrittenPolicyTestSchema);

export const SavedPolicyTest = Type.Object({
  id: Type.String(),
  ...PolicyTestSchema.properties,
  author: Actor,
  created_at: Timestamp,
});
export type SavedPolicyTest = Static<typeof SavedPolicyTest>;
