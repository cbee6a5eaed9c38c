import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { createGroup, createMember, type NewGroup, type NewMember } from "../workspaces/index.js";

const GROUPS: readonly NewGroup[] = [
  { name: "support", description: "Answers customers." },
  { name: "finance", description: "Approves large refunds." },
  { name: "contractors", description: "Seasonal help from outside the company." },
];

const MEMBERS: readonly NewMember[] = [
  { id: "maya", name: "Maya Okafor", groups: ["support"], attributes: { refund_limit: 100 } },
  { id: "jonas", name: "Jonas Lind", groups: ["support"], attributes: { refund_limit: 500 } },
  { id: "priya", name: "Priya Raman", groups: ["finance"] },
  { id: "theo", name: "Theo Marsh", groups: ["support", "contractors"], attributes: { refund_limit: 25 } },
];

/** Made-up members with no keys, so nobody can sign in as one until an admin invites them. */
export async function addPeople(service: Service, caller: Caller): Promise<void> {
  for (const group of GROUPS) await createGroup(service, caller, group);
  for (const member of MEMBERS) {
    await createMember(service, caller, { ...member, email: `${member.id}@example.com` });
  }
}
