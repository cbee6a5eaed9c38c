// Exporting ten times the calls from the embedded database, straight after they were recorded.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { figure, median, printTable } from "./support/measure.mjs";
import { ADMIN_KEY, senderTo, withEmbedded } from "./support/servers.mjs";

const FEW = Number(process.env.CALLS ?? 20_000);
const ROUNDS = 3;

function reportedCall() {
  const time = Date.now().toString(16).padStart(12, "0");
  return {
    id: `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`,
    call: {
      tool: "refund",
      user: { id: "mina", role: "member", groups: [] },
      source: "chat",
      params: { amount: 120 },
    },
    is_member: false,
    decision: {
      allowed: true,
      effect: "allow",
      decided_by: "default",
      rule_id: null,
      reason: "",
      revision: null,
    },
    classifiers: [],
  };
}

const withHistoryOf = (count, work) =>
  withEmbedded(async (url) => {
    for (let done = 0; done < count; done += 1000) {
      const calls = Array.from({ length: 1000 }, reportedCall);
      await senderTo(url)("POST", "/tool-calls/batch", { calls, outcomes: [] });
    }
    await work(async () => {
      const start = performance.now();
      const reply = await fetch(`${url}/api/v1/tool-calls/export`, { headers: { "x-api-key": ADMIN_KEY } });
      const text = await reply.text();
      const milliseconds = performance.now() - start;
      assert.equal(text.trim().split("\n").length, count);
      return milliseconds;
    });
  });

await withHistoryOf(FEW, (exportFew) =>
  withHistoryOf(10 * FEW, async (exportMany) => {
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      times[1].push(await exportMany());
      times[0].push(await exportFew());
    }
    const [few, many] = times.map(median);
    printTable([
      [`${FEW} calls (ms)`, `${10 * FEW} calls (ms)`, "Ratio"],
      [figure(few), figure(many), figure(many / few)],
    ]);
  }),
);
