import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { auth, UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { expect, onTestFinished, test } from "vitest";
import { callerWith, workspaceOf } from "../../../../test/support/api-client.js";
import { createTestDatabase, POSTGRES_URL } from "../../../../test/support/database.js";
import { loopbackServer } from "../../../../test/support/loopback-server.js";
import { inTurn, mcpClient, REVISIONS } from "../../../../test/support/mcp-clients.js";
import { writeMcpConfig } from "../../../../test/support/mcp-servers.js";
import { signingInClient, startOidcProvider } from "../../../../test/support/oidc-provider.js";
import { freePort } from "../../../../test/support/postgres-server.mjs";
import { startApiProcess } from "../../../../test/support/programs.js";

const ADMIN_KEY = "the-first-admin-key";

test.runIf(POSTGRES_URL)(
  "a client signs in and uses a team's tools, with its requests going to two processes in turn",
  async () => {
    const [provider, database, orders] = await Promise.all([
      startOidcProvider(),
      createTestDatabase(),
      loopbackServer(() => ({ orders: 3 })),
    ]);
    const { folder, path } = writeMcpConfig();
    // The team's address. Nothing is sent to it: `fetch` below stands for its load balancer.
    const { url: address } = await loopbackServer();
    const env = {
      ...database.env,
      ...provider.env,
      RULEBENCH_OIDC_CREATE_MEMBERS: "true",
      RULEBENCH_PUBLIC_URL: address,
      RULEBENCH_ADMIN_KEY: ADMIN_KEY,
      RULEBENCH_MCP_CONFIG: path,
      RULEBENCH_OUTBOUND_HOSTS: orders.host,
      RULEBENCH_SECRET_ORDERS: "the-orders-secret",
    };
    // With a public address, a process does not print its own.
    const ports = await Promise.all([freePort(), freePort()]);
    const processes = await Promise.all(ports.map((PORT) => startApiProcess({ ...env, PORT })));
    onTestFinished(async () => {
      await Promise.all(processes.map((each) => each.stop()));
      await Promise.all([provider.close(), database.remove()]);
      rmSync(folder, { recursive: true });
    });
    const servers = ports.map((port) => ({ url: `http://127.0.0.1:${port}` }));
    const fetch = inTurn(address, servers);

    const { admin, setRules } = await workspaceOf(servers[0].url, ADMIN_KEY);
    await admin.ok.post("/groups", { name: "support" });
    for (const pack of [
      { name: "files", connection: { kind: "mcp_stdio", server: "filesystem" } },
      {
        name: "shop",
        connection: { kind: "custom_api", base_url: orders.url, secret: "RULEBENCH_SECRET_ORDERS" },
        tools: [{ name: "count_orders", request: { method: "GET", path: "/count" } }],
      },
    ]) {
      const { id } = await admin.ok.post("/packs", { ...pack, served: true });
      await admin.ok.put("/grants", {
        resource: { type: "pack", id },
        group: "support",
        relation: "execute",
      });
    }
    const drafts = [{ path: "path", op: "path_within", value: [join(folder, "drafts")] }];
    await setRules(
      [
        { id: "reading", effect: "allow", targets: [{ tool: "read_text_file" }, { pack: "shop" }] },
        { id: "drafts", effect: "allow", targets: [{ tool: "write_file" }], conditions: drafts },
      ],
      "block",
    );
    writeFileSync(join(folder, "note.txt"), "hello");

    provider.person = { sub: "mina", name: "Mina", groups: ["support"] };
    const authProvider = signingInClient();
    await expect(mcpClient(`${address}/mcp`, { authProvider, fetch })).rejects.toThrow(UnauthorizedError);
    await auth(authProvider, {
      serverUrl: `${address}/mcp`,
      authorizationCode: authProvider.kept.code,
      fetchFn: fetch,
    });

    for (const revision of REVISIONS) {
      const client = await mcpClient(`${address}/mcp`, { revision, authProvider, fetch });
      expect(await client.names()).toEqual([
        "files__read_text_file",
        "files__write_file",
        "shop__count_orders",
      ]);
      expect(await client.text("files__read_text_file", { path: join(folder, "note.txt") })).toBe("hello");
      expect(await client.text("shop__count_orders")).toBe('{"orders":3}');
      expect(
        await client.text("files__write_file", { path: join(folder, "new.txt"), content: "" }),
      ).toContain("Rulebench blocked");
    }
    expect(existsSync(join(folder, "new.txt"))).toBe(false);
    expect(orders.requests.map(({ headers }) => headers.authorization)).toEqual(
      Array(2).fill("Bearer the-orders-secret"),
    );
    expect((await admin.ok.get("/tool-calls")).items.map(({ status }) => status)).toEqual(
      REVISIONS.flatMap(() => ["blocked", "allowed", "allowed"]),
    );

    const { key } = await admin.ok.post("/workspaces", { name: "Second" });
    const stranger = await mcpClient(`${address}/mcp`, { key, fetch });
    expect(await stranger.names()).toEqual([]);
    await expect(stranger.call("shop__count_orders")).rejects.toThrow("Unknown tool");
    await expect(mcpClient(`${address}/mcp/files`, { key, fetch })).rejects.toThrow("No pack called");
    expect((await callerWith(servers[1].url, key).ok.get("/tool-calls")).items).toEqual([]);
  },
);
