import { redactedTargets, type Target } from "@rulebench/policy-core";
import { Type } from "@sinclair/typebox";
import type { Service } from "../runtime/index.js";
import { workspacePolicyOf } from "./workspace-policy.js";

const name = Type.Optional(Type.String());

export const RedactedTools = Type.Object({
  targets: Type.Array(Type.Object({ tool: name, pack: name }), {
    description: "As in a rule. An empty one is every tool.",
  }),
});

/** For a gateway, which cannot read the rules and must know before it lists a tool. */
export async function redactedTools(service: Service, workspaceId: string): Promise<{ targets: Target[] }> {
  const { policy } = await workspacePolicyOf(service, workspaceId);
  return { targets: redactedTargets(policy.document) };
}
