import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { startMcpHttpServer } from "../../../../test/support/mcp-servers.js";

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");

test("the README's example lists a server's tools and calls one", async () => {
  expect(read("packages/connectors/README.md")).toContain(read("examples/catalog/list-and-call.mjs"));
  const server = await startMcpHttpServer();
  vi.stubEnv("MCP_URL", server.url);
  vi.stubEnv("RULEBENCH_OUTBOUND_HOSTS", server.host);
  vi.stubEnv("RULEBENCH_SECRET_MCP", "token-1");
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(async () => {
    log.mockRestore();
    vi.unstubAllEnvs();
    await server.close();
  });
  await import("../../../../examples/catalog/list-and-call.mjs");
  expect(log.mock.calls).toEqual([["echo"], [{ text: "hello" }]]);
});

test("the manual shows the example config file as it is", () => {
  expect(read("docs/catalog.md")).toContain(read("examples/catalog/mcp-servers.yaml"));
});
