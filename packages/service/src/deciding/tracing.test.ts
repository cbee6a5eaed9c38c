import { expect, onTestFinished, test } from "vitest";
import { loopbackServer } from "../../../../test/support/loopback-server.js";
import { startServer } from "../../../../test/support/server.js";

const [TRACE, PARENT] = ["0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"];
const traceparent = `00-${TRACE}-${PARENT}-01`;

test("a call keeps its traceparent, its decision is a span under it, and the metrics name its rule", async () => {
  const collector = await loopbackServer(() => ({}));
  const server = await startServer({ env: { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url } });
  onTestFinished(server.stop);
  const { admin, setRules } = await server.workspace();
  await setRules([{ id: "no-wiping", effect: "block", targets: [{ tool: "wipe" }] }]);

  const { id } = await admin.ok.post(
    "/tool-calls",
    { tool: "wipe", params: { disk: "okapi" } },
    { traceparent },
  );
  await admin.ok.post("/tool-calls", { tool: "read" }, { traceparent: "malformed" });

  expect((await admin.ok.get("/tool-calls")).items.map((call) => call.traceparent)).toEqual([
    undefined,
    traceparent,
  ]);
  const spans = () =>
    collector.requests.flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  await expect.poll(spans).toHaveLength(2);
  expect(spans()[0]).toMatchObject({ name: "rulebench.decide", traceId: TRACE, parentSpanId: PARENT });
  expect(spans()[0].attributes.map(({ value }) => value.stringValue)).toEqual(
    expect.arrayContaining(["wipe", "block", "no-wiping", id]),
  );
  expect(JSON.stringify(collector.requests)).not.toContain("okapi");
  expect(await (await fetch(`${server.url}/metrics`)).text()).toContain(
    'rulebench_decisions_total{effect="block",rule="no-wiping"} 1',
  );
});
