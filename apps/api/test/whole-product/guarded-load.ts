// Budgets, approvals and webhooks under load, over REST and through the hosted gateway.
import { expect } from "vitest";

const CAP = 3;
const [pays, wires] = [[{ tool: "pay_out" }], [{ tool: "wire" }]];

export const GUARDED_POLICY = {
  memory: { paid: { targets: pays, count: true } },
  rules: [
    { id: "cap", effect: "block", targets: pays, conditions: [{ memory: "paid", op: "gt", value: CAP }] },
    { id: "wires", effect: "ask", targets: wires },
  ],
};

/** `on(turn, key)` gives a caller of one of the processes. `bank` is a loopback server, which takes the webhooks too. */
export async function guardedLoad(admin, on, bank) {
  const tools = ["pay_out", "wire"].map((name) => ({ name, request: { method: "POST", path: `/${name}` } }));
  await admin.ok.post("/packs", {
    name: "bank",
    connection: { kind: "custom_api", base_url: bank.url },
    tools,
    served: true,
  });
  const webhook = await admin.ok.post("/webhooks", {
    name: "Bank",
    url: `${bank.url}/hook`,
    events: ["approval.requested"],
  });
  const { key } = await admin.ok.post("/keys", { name: "Agent", member_id: admin.id });
  const seen = { allowed: [], ran: [], approved: [] };

  async function hosted(turn, name, params, session) {
    const response = await fetch(`${on(turn).url}/mcp/bank`, {
      method: "POST",
      headers: {
        "x-api-key": key,
        "content-type": "application/json",
        accept: "application/json",
        "rulebench-session": session,
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name, arguments: params },
      }),
    });
    const { result } = await response.json();
    if (result && !result.isError) seen.ran.push(params.mark);
    return { status: response.status };
  }
  async function overRest(turn, session) {
    const reply = await on(turn, key).post("/tool-calls", { tool: "pay_out", session });
    if (reply.body.allowed) seen.allowed.push(session);
    return reply;
  }
  /** The worst of racing requests, some of which may have lost their process. */
  async function race(count, send) {
    const replies = await Promise.allSettled(Array.from({ length: count }, (_, index) => send(index)));
    return replies.flatMap(({ value }) => value ?? []).sort((a, b) => b.status - a.status)[0];
  }

  const requests = {
    budgets: (_api, turn) =>
      race(8, (index) =>
        index % 4 < 2
          ? overRest(index, `s${turn}`)
          : hosted(index, "pay_out", { mark: `s${turn} ${index}` }, `s${turn}`),
      ),
    async approvals(api, turn) {
      const wire = (index) => hosted(index, "wire", { mark: `w${turn}` }, `w${turn}`);
      await wire(turn);
      const { items } = await api.ok.get("/approvals?status=pending");
      const { id } = items.find(({ call }) => call.params.mark === `w${turn}`);
      await api.ok.post(`/approvals/${id}/answer`, { approved: true });
      seen.approved.push(id);
      return race(4, wire);
    },
  };

  async function expectNothingPassedOrLost({ ok }, history, patiently) {
    const sentTo = (path) => bank.requests.filter(({ url }) => url === path);
    const marksAt = (path) => sentTo(path).map(({ body }) => JSON.parse(body).mark);
    const paid = [...seen.allowed, ...marksAt("/pay_out").map((mark) => mark.split(" ")[0])];
    expect(Math.max(...paid.map((session) => paid.filter((each) => each === session).length))).toBe(CAP);
    const wired = marksAt("/wire");
    expect(wired.length).toBeGreaterThan(0);
    expect(wired).toEqual([...new Set(wired)]);

    const marksOf = (test) => new Set(history.filter(test).map(({ params }) => params.mark));
    const [admitted, succeeded] = [
      marksOf(({ status }) => /allowed|approved/.test(status)),
      marksOf(({ outcome }) => outcome?.status === "succeeded"),
    ];
    expect([...wired, ...marksAt("/pay_out")].filter((mark) => !admitted.has(mark))).toEqual([]);
    expect(seen.ran.filter((mark) => !succeeded.has(mark))).toEqual([]);
    for (const id of seen.approved)
      expect((await ok.get(`/approvals/${id}`)).status).toMatch(/approved|used/);

    const deliveries = (await ok.get(`/webhooks/${webhook.id}/deliveries`)).items;
    const requested = new Set(history.flatMap(({ approval }) => approval?.id ?? []));
    expect(deliveries.reduce((sum, { summary_of }) => sum + (summary_of ?? 1), 0)).toBe(requested.size);
    const singles = deliveries.filter(({ call_id }) => call_id).map(({ id }) => id);
    await expect
      .poll(() => sentTo("/hook").map(({ headers }) => headers["webhook-id"]), patiently)
      .toEqual(expect.arrayContaining(singles));
  }

  return { requests, expectNothingPassedOrLost };
}
