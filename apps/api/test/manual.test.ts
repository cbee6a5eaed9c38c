import { auth, UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { expect, onTestFinished, test } from "vitest";
import { follow } from "../../../test/manual/follow.js";
import { loopbackServer } from "../../../test/support/loopback-server.js";
import { codeBlocks } from "../../../test/support/markdown.js";
import { inTurn, mcpClient } from "../../../test/support/mcp-clients.js";
import { mcpTool, startMcpHttpServer } from "../../../test/support/mcp-servers.js";
import { signingInClient, startOidcProvider } from "../../../test/support/oidc-provider.js";
import { startServer, useServer } from "../../../test/support/server.js";

const server = useServer();

const savePolicyOf = (page, admin, more = {}) =>
  admin.ok.put("/tool-rules", {
    revision: 0,
    policy: { ...parsePolicy(codeBlocks(page, "yaml")[0]).value, ...more },
  });

test("the tutorial goes from a first rule to an approved call in the history", async () => {
  const { admin, addService } = await server.workspace();
  const env = { RULEBENCH_URL: server.url, RULEBENCH_KEY: admin.key, AGENT_KEY: (await addService()).key };

  await follow("docs/tutorial.md", { env });

  expect((await admin.ok.get("/approvals")).items).toMatchObject([{ status: "used" }]);
});

test("the Python guide's program runs what is allowed, and records how it ended", async () => {
  const { admin, addService } = await server.workspace();
  await savePolicyOf("docs/tutorial.md", admin);

  await follow("docs/python.md", { env: { RULEBENCH_URL: server.url, AGENT_KEY: (await addService()).key } });

  expect((await admin.ok.get("/tool-calls")).items).toMatchObject([
    { status: "blocked" },
    { status: "waiting" },
    { status: "allowed", outcome: { result: "Refunded 400." } },
  ]);
  expect((await admin.ok.get("/approvals")).items).toMatchObject([{ status: "pending" }]);
});

test("the Python guide's program gives the model a redacted result", async () => {
  const { admin, addService } = await server.workspace();
  await savePolicyOf("docs/tutorial.md", admin, { redact: [{ id: "amounts", patterns: ["400"] }] });
  const env = { RULEBENCH_URL: server.url, AGENT_KEY: (await addService()).key };

  const edit = (text) => text.replace("Refunded 400.", "Refunded [redacted].");
  expect(await follow("docs/python.md", { env, edit })).toBe(1);
});

test("the team guide's settings let a newcomer sign in and use what the rules allow", async () => {
  const page = "docs/team-mcp.md";
  const tools = ["get_customer", "update_customer", "delete_customer"].map((name) => mcpTool(name));
  const [provider, crm, proxy] = await Promise.all([
    startOidcProvider(),
    startMcpHttpServer({ list: () => ({ tools }) }),
    loopbackServer(),
  ]);
  const ours = (text) =>
    text
      .replace("https://rules.example.com", proxy.url)
      .replace("https://login.example.com", provider.issuer)
      .replace("crm.example.com", crm.host);
  const settings = ours(codeBlocks(page, "sh").join("")).matchAll(/^export (\w+)=(.*)/gm);
  const team = await startServer({ env: Object.fromEntries([...settings].map((match) => match.slice(1))) });
  onTestFinished(async () => {
    await team.stop();
    await Promise.all([provider.close(), crm.close()]);
  });

  const { admin } = await team.workspace();
  const connection = { kind: "mcp_http", url: crm.url, secret: "RULEBENCH_SECRET_CRM" };
  const { id } = await admin.ok.post("/packs", { name: "crm", connection, served: true });
  for (const name of ["support", "leads"]) await admin.ok.post("/groups", { name });
  await admin.ok.put("/grants", { resource: { type: "pack", id }, group: "support", relation: "execute" });
  await savePolicyOf(page, admin);

  provider.person = { sub: "mina", name: "Mina", groups: ["support"] };
  const { url } = JSON.parse(ours(codeBlocks(page, "json")[0])).mcpServers.team;
  const [authProvider, fetch] = [signingInClient(), inTurn(proxy.url, [team])];
  await expect(mcpClient(url, { authProvider, fetch })).rejects.toThrow(UnauthorizedError);
  await auth(authProvider, { serverUrl: url, authorizationCode: authProvider.kept.code, fetchFn: fetch });
  const client = await mcpClient(url, { authProvider, fetch });

  expect(await client.names()).toEqual(["crm__get_customer", "crm__update_customer"]);
  expect(await client.text("crm__get_customer", { id: 7 })).toBe('{"id":7}');
  expect(crm.requests.at(-1).headers.authorization).toBe("Bearer the-crm-token");
});
