const targets = [{ tool: "refund" }];

export const BIG_REFUNDS = {
  id: "big-refunds",
  effect: "ask",
  reason: "Refunds over 500 go through finance.",
  approvers: [{ group: "finance" }],
  expires: "4h",
  targets,
  conditions: [{ path: "amount", op: "gt", value: 500, required: true }],
};
export const PAID = { paid: { targets, sum: "params.amount", per: "user", within: "24h" } };
export const CAP = {
  id: "cap",
  effect: "block",
  targets,
  conditions: [{ memory: "paid", op: "gt", value: 2000 }],
};

/** A workspace in which a backend makes refunds for Mina, and Fay is in finance. */
export async function setUpApprovals(server, policy = { rules: [BIG_REFUNDS] }) {
  const workspace = await server.workspace();
  const { admin } = workspace;
  const mina = await workspace.addMember({ name: "Mina" });
  const fay = await workspace.addMember({ name: "Fay", groups: ["finance"] });
  const backend = await workspace.addService();
  async function save(changed) {
    const { revision } = await admin.ok.get("/tool-rules");
    await admin.ok.put("/tool-rules", { revision, policy: { version: 1, default: "allow", ...changed } });
  }
  await save(policy);
  return {
    ...workspace,
    mina,
    fay,
    backend,
    save,
    refund: (params = { amount: 900 }, fields = {}, headers = {}) =>
      backend.ok.post("/tool-calls", { tool: "refund", user_id: mina.id, params, ...fields }, headers),
    answer: ({ approval }, body) => fay.ok.post(`/approvals/${approval.id}/answer`, body),
    history: async () => (await admin.ok.get("/tool-calls")).items,
  };
}
