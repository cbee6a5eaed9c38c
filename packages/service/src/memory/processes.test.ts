import { describe, expect, onTestFinished, test } from "vitest";
import { callerWith } from "../../../../test/support/api-client.js";
import { POSTGRES_URL } from "../../../../test/support/database.js";
import { startApiProcess } from "../../../../test/support/programs.js";
import { useServer } from "../../../../test/support/server.js";

describe.skipIf(!POSTGRES_URL)("two API processes on PostgreSQL", () => {
  const server = useServer();

  test("never pass a cap, with 200 refunds side by side and a kill among them", async () => {
    const { admin } = await server.workspace();
    const memory = { refunded: { sum: "params.amount", per: "user", within: "24h" } };
    const rules = [
      { id: "cap", effect: "block", conditions: [{ memory: "refunded", op: "gt", value: 2000 }] },
    ];
    await admin.ok.put("/tool-rules", {
      revision: 0,
      policy: { version: 1, default: "allow", memory, rules },
    });
    const processes = await Promise.all([1, 2].map(() => startApiProcess(server.env)));
    onTestFinished(() => Promise.all(processes.map((each) => each.stop("SIGKILL"))));
    const callers = processes.map(({ url }) => callerWith(url, admin.key));

    let answered = 0;
    const refund = (caller, turn) =>
      caller.ok.post(
        "/tool-calls",
        { tool: "refund", params: { amount: 25 } },
        { "idempotency-key": `refund-${turn}` },
      );
    const first = await Promise.all(
      Array.from({ length: 200 }, async (_, turn) => {
        const reply = await refund(callers[turn % 2], turn).catch(() => undefined);
        if (++answered === 30) processes[0].child.kill("SIGKILL");
        return reply;
      }),
    );
    expect(first).toContain(undefined);
    const replies = [];
    for (const [turn, reply] of first.entries()) replies.push(reply ?? (await refund(admin, turn)));

    const allowed = replies.filter((reply) => reply.allowed).map(({ id }) => id);
    const recorded = (await admin.ok.get("/tool-calls?effect=allow&limit=1000")).items.map(({ id }) => id);
    expect(allowed).toHaveLength(2000 / 25);
    expect(recorded.sort()).toEqual(allowed.sort());
  });
});
