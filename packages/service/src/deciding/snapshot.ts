import { hash } from "node:crypto";
import { CallUserSchema, PolicyDocumentSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { Revision } from "../requests/index.js";
import { cachedPerWorkspace } from "../runtime/index.js";
import { workspacePolicyOf } from "./workspace-policy.js";

export const Snapshot = Type.Object({
  revision: Revision,
  policy: PolicyDocumentSchema,
  tools: Type.Array(Type.Object({ name: Type.String(), pack: Type.String() })),
  members: Type.Array(CallUserSchema),
  classifier_timeout_ms: Type.Integer(),
});

/** What a client needs to decide as the service does, as JSON text. Every process gives it the same tag. */
export const snapshotOf = cachedPerWorkspace(async (service, workspaceId) => {
  const { revision, policy, tools, users } = await workspacePolicyOf(service, workspaceId);
  const snapshot: Static<typeof Snapshot> = {
    revision,
    policy: policy.document,
    tools: [...tools],
    members: [...users.values()],
    classifier_timeout_ms: service.settings.classifierTimeoutMs,
  };
  const text = JSON.stringify(snapshot);
  return { text, etag: `"${hash("sha256", text, "base64url")}"` };
});
