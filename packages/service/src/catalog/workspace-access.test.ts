import { rmSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { startMcpHttpServer, writeMcpConfig } from "../../../../test/support/mcp-servers.js";
import { useServer } from "../../../../test/support/server.js";
import { callCatalogTool } from "./index.js";
import { readWorkspaceAccess } from "./workspace-access.js";

const crm = await startMcpHttpServer();
const mcp = writeMcpConfig();
afterAll(async () => {
  await crm.close();
  rmSync(mcp.folder, { recursive: true });
});
const server = useServer({
  env: {
    RULEBENCH_WORKSPACE_ACCESS: "*=RULEBENCH_SECRET_SHARED",
    RULEBENCH_MCP_CONFIG: mcp.path,
    RULEBENCH_OUTBOUND_HOSTS: crm.host,
    RULEBENCH_SECRET_CRM: "crm-token-123",
    RULEBENCH_SECRET_SHARED: "shared-token-123",
  },
});

const secret = "RULEBENCH_SECRET_CRM";
const withSecret = { name: "crm", connection: { kind: "mcp_http", url: crm.url, secret } };

test("secrets and stdio servers are the first workspace's, and are not passed on when it is deleted", async () => {
  const [first, second] = [await server.workspace("First"), await server.workspace("Second")];
  await first.admin.ok.post("/packs", withSecret);
  expect((await first.admin.ok.get("/catalog-options")).mcp_servers).toContain("filesystem");
  crm.requests.length = 0;

  await first.admin.ok.delete("/workspace?name=First");
  expect(await second.admin.ok.get("/catalog-options")).toMatchObject({
    mcp_servers: [],
    secrets: ["RULEBENCH_SECRET_SHARED"],
  });
  for (const pack of [
    withSecret,
    { name: "files", connection: { kind: "mcp_stdio", server: "filesystem" } },
  ]) {
    const { status, body } = await second.admin.post("/packs", pack);
    expect([status, body.error.message]).toEqual([422, expect.stringContaining(`add ${second.id}=`)]);
  }
  await second.admin.ok.post("/packs", {
    name: "api",
    connection: { kind: "custom_api", base_url: crm.url, secret },
    tools: [{ name: "peek", request: { method: "GET", path: "/peek" } }],
  });
  const call = { workspace_id: second.id, tool: { name: "peek" }, params: {} };
  await expect(callCatalogTool(server.service, call)).rejects.toThrow("has not been given");
  expect(crm.requests.filter(({ url }) => url.includes("peek"))).toEqual([]);
});

test("the setting takes workspaces' ids, and refuses their names", () => {
  const id = "0b0e7a52-6d0c-4f55-9d53-0c1f0a8f3e11";
  expect(readWorkspaceAccess({ RULEBENCH_WORKSPACE_ACCESS: ` ${id} = a, b;${id}=c;` }).get(id)).toEqual([
    "a",
    "b",
    "c",
  ]);
  expect(() => readWorkspaceAccess({ RULEBENCH_WORKSPACE_ACCESS: "Sales=a" })).toThrow("WORKSPACE_ID=");
});
