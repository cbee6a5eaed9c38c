import { type CallUser, compilePolicyInSteps, type Policy } from "@rulebench/policy-core";
import { readCatalog } from "../catalog/index.js";
import { cachedPerWorkspace, inSlices } from "../runtime/index.js";
import type { MaskedPaths } from "../tool-history/masking.js";
import { maskedPathsOf } from "../tool-history/settings.js";
import { getToolRules } from "../tool-rules/index.js";
import { type WebhookEvents, webhookEventsOf } from "../webhooks/queueing.js";
import { membersOf } from "../workspaces/index.js";

/** All that a decision needs, so that deciding takes no query. */
export interface WorkspacePolicy {
  readonly revision: number;
  readonly policy: Policy;
  readonly tools: readonly { name: string; pack: string }[];
  readonly users: ReadonlyMap<string, CallUser>;
  readonly maskedPaths: MaskedPaths;
  readonly webhookEvents: WebhookEvents;
}

export const workspacePolicyOf = cachedPerWorkspace(
  async (service, workspaceId): Promise<WorkspacePolicy> => {
    const [rules, catalog, members, maskedPaths, webhookEvents] = await Promise.all([
      getToolRules(service, workspaceId),
      readCatalog(service, workspaceId),
      membersOf(service, workspaceId),
      maskedPathsOf(service, workspaceId),
      webhookEventsOf(service, workspaceId),
    ]);
    const tools = catalog.tools.map(({ name, pack }) => ({ name, pack }));
    return {
      revision: rules.revision,
      policy: await inSlices(compilePolicyInSteps(rules.policy, { tools })),
      tools,
      users: new Map(
        [...members.values()].map(({ id, role, groups, attributes }) => [
          id,
          { id, role, groups, attributes },
        ]),
      ),
      maskedPaths,
      webhookEvents,
    };
  },
);
