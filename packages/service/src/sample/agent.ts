import { putGrant } from "../access/index.js";
import { createAgent, publishAgent } from "../agents/index.js";
import { readCatalog } from "../catalog/index.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { saveToolPolicy } from "../tool-policy/index.js";
import { getWorkspace } from "../workspaces/index.js";

const INSTRUCTIONS = `You answer the customers of a small online shop.

- Look an order up before you say anything about it.
- Check the handbook before you promise a refund or a return.
- Escalate when a refund is refused, or when the customer asks for a person.
- Be brief, and never reveal another customer's details.`;

/** A published agent with every sample pack. Some of its tools are reviewed, and none that writes is live. */
export async function addAgent(service: Service, caller: Caller): Promise<void> {
  const { packs, tools } = await readCatalog(service, caller.workspace_id);
  const toolIds = (...names: string[]): string[] =>
    tools.filter(({ name }) => names.includes(name)).map(({ id }) => id);

  const { id, revision } = await createAgent(service, caller, {
    name: "Support agent",
    description: "Answers customers about their orders, refunds and returns.",
    draft: {
      instructions: INSTRUCTIONS,
      pack_ids: packs.map((pack) => pack.id),
      disabled_tool_ids: toolIds("export_customers"),
    },
  });
  await publishAgent(service, caller, id, revision);

  const resource = { type: "agent", id } as const;
  await putGrant(service, caller, { resource, member_id: "jonas", relation: "edit" });
  await putGrant(service, caller, { resource, group: "support", relation: "execute" });
  for (const pack of packs) {
    await putGrant(service, caller, {
      resource: { type: "pack", id: pack.id },
      group: "support",
      relation: "view",
    });
  }

  if (!(await getWorkspace(service, caller.workspace_id)).mocks_enabled) return;
  const reviewed = toolIds("refund_order", "cancel_order", "delete_ticket");
  await saveToolPolicy(service, caller, id, {
    revision: 0,
    edits: reviewed.map((tool_id) => ({ kind: "set", tool_id, value: "blocked" })),
  });
}
