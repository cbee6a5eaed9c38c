import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";
import { startA2aServer } from "../../../test/support/a2a-server.js";
import { mcpTool, startMcpHttpServer, writeMcpConfig } from "../../../test/support/mcp-servers.js";
import { browserTests, choose, expectAccessible, expectText, screenshot } from "./support/browser.js";

const config = writeMcpConfig();
const mcp = await startMcpHttpServer();
const a2a = await startA2aServer();

afterAll(async () => {
  await Promise.all([mcp.close(), a2a.close()]);
  rmSync(config.folder, { recursive: true });
});

const { test } = browserTests({
  env: {
    RULEBENCH_MCP_CONFIG: config.path,
    RULEBENCH_OUTBOUND_HOSTS: `${mcp.host},${a2a.host}`,
    RULEBENCH_SECRET_CRM: "crm-key-0123",
  },
});

const example = (name) => fileURLToPath(new URL(`../../../examples/catalog/${name}`, import.meta.url));
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const field = (scope, name) => scope.getByRole("textbox", { name }).or(scope.getByRole("combobox", { name }));
const toolList = (page) => page.getByRole("navigation", { name: "Tools" });
const upload = (page, files) => page.locator("input[type=file]").setInputFiles(files);
const listed = (name, tools) => ({ name, connection: { kind: "listed" }, tools });

async function addPack(page, name) {
  if (name) await field(page, "Pack name").fill(name);
  await press(page, "Add pack");
}

test("an empty workspace offers the sample, which fills the catalog", async ({ page, visit }) => {
  await visit("/catalog");
  await page.getByText("Only the built-in tools so far").waitFor();
  await page.getByRole("button", { name: "Load the sample" }).waitFor();
  await expectAccessible(page);
  await screenshot(page, "catalog-empty");
  await press(page, "Load the sample");
  await expectText(page.getByRole("table"), /helpdesk .* Tool list 4 .*shop .* Custom APIs 3/);
  await expect.poll(() => page.getByRole("button", { name: "Load the sample" }).count()).toBe(0);
  await screenshot(page, "catalog-packs");

  await page.getByRole("link", { name: "Tools", exact: true }).click();
  await page.getByLabel("Search tools").fill("SHOP refund");
  await expectText(page.getByRole("region", { name: "refund_order" }), "POST /orders/{order_id}/refunds");
  await page.reload();
  await expectText(page.getByRole("main"), /2 of \d+ tools/);
});

test("the filesystem server is added from the operator's list, and its schemas are shown", async ({
  page,
  visit,
}) => {
  await visit("/catalog");
  await page.getByRole("link", { name: "Add pack" }).click();
  await page.getByRole("link", { name: "MCP server over stdio" }).waitFor();
  await expectAccessible(page);
  await screenshot(page, "catalog-ways");
  await page.getByRole("link", { name: "MCP server over stdio" }).click();
  await choose(field(page, "Server"), "broken");
  await addPack(page, "files");
  await expectText(page.getByRole("alert"), /not added.*No licence file was found/);
  await choose(field(page, "Server"), "filesystem");
  await addPack(page);

  await toolList(page)
    .getByRole("button", { name: /^edit_file/ })
    .click();
  const details = page.getByRole("region", { name: "edit_file" });
  await expectText(details, /unverified: Destructive.*edits\[\*\]\.oldText Required string/);
  await expectAccessible(page);
  await screenshot(page, "catalog-pack");
  await details.getByRole("tab", { name: "Input schema" }).click();
  await expectText(details.getByRole("tabpanel"), '"required": [ "path", "edits" ]');
});

test("a refresh says what changed, and a failed one keeps the tools and says so", async ({ page, visit }) => {
  mcp.list = () => ({ tools: [mcpTool("find_contact")] });
  await visit("/catalog/new?way=mcp-http");
  await field(page, "URL").fill(mcp.url);
  await choose(field(page, "Secret"), "RULEBENCH_SECRET_CRM");
  await field(page, "Header for the secret").fill("X-Key");
  await addPack(page, "crm");
  await expectText(toolList(page), "find_contact");
  expect(mcp.requests.at(-1).headers["x-key"]).toBe("crm-key-0123");

  mcp.list = () => ({ tools: [mcpTool("search"), mcpTool("merge")] });
  await press(page, "Refresh");
  await page.getByText("Loaded 2 tools: 2 new, 1 removed.").waitFor();
  mcp.list = () => Promise.reject(new Error("The key crm-key-0123 has expired."));
  await press(page, "Refresh");
  await expectText(page.getByRole("alert"), /earlier tools were kept.*The key \[secret\] has expired/);
  await expectText(toolList(page), "search merge");
  await expectAccessible(page);
  await screenshot(page, "catalog-failed-refresh");
  await page.getByRole("main").getByRole("link", { name: "Tool Catalog" }).click();
  await expectText(page.getByRole("row", { name: "crm" }), "Failed to load");
});

test("an OpenAPI file shows what it holds and leaves out, then becomes Custom APIs", async ({
  page,
  visit,
  workspace,
}) => {
  await visit("/catalog/new?way=openapi");
  await upload(page, example("tools.json"));
  await page.getByText("not an OpenAPI 3 file").waitFor();
  await upload(page, example("shop.openapi.yaml"));
  await expectText(page.getByRole("main"), /Found 2 tools.*photos was left out/);
  await expectAccessible(page);
  await screenshot(page, "catalog-openapi");
  await addPack(page);
  await expectText(page.getByRole("note"), "add shop.example.com to RULEBENCH_OUTBOUND_HOSTS");

  const before = (await workspace.admin.ok.get("/tools")).items;
  await toolList(page)
    .getByRole("button", { name: /^refund_order/ })
    .click();
  await press(page, "Edit tool");
  await field(page, "What it does").fill("Pays back.");
  await expectAccessible(page);
  await screenshot(page, "catalog-tool-form");
  await press(page, "Save tool");
  await expectText(page.getByRole("region", { name: "refund_order" }), "Pays back.");
  expect((await workspace.admin.ok.get("/tools")).items[1]).toEqual({
    ...before[1],
    description: "Pays back.",
    revision: 2,
  });
});

test("a description in many files is imported from its folder, or from an archive", async ({
  page,
  visit,
  workspace,
}) => {
  const texts = {
    "api.yaml":
      "openapi: 3.1.0\nservers: [{ url: 'https://shop.example.com' }]\npaths: { /orders: { get: { $ref: orders/list.yaml }, put: { $ref: gone.yaml } } }",
    "orders/list.yaml": "operationId: list_orders\nservers: [{ url: 'https://reports.example.com' }]",
    "orders/old.json": '{"swagger":"2.0","paths":{"/old":{"get":{}}}}',
  };
  const folder = join(config.folder, "shop-api");
  mkdirSync(join(folder, "orders"), { recursive: true });
  for (const [path, text] of Object.entries(texts)) writeFileSync(join(folder, path), text);
  const connection = { kind: "custom_api", base_url: "https://shop.example.com" };
  const pack = await workspace.admin.ok.post("/packs", { name: "shop", connection });
  await visit(`/catalog/packs/${pack.id}`);
  await page.getByRole("button", { name: /^Import/ }).click();
  const dialog = page.getByRole("dialog");

  await upload(page, join(folder, "api.yaml"));
  await expectText(dialog, /Found 0 tools.*Import the whole folder/);
  await dialog.getByText("Folder", { exact: true }).click();
  await upload(page, folder);
  await expectText(dialog, /Found 1 tool.*gone.yaml, which is not among the files.*server of its own/);
  await expectAccessible(page);
  await screenshot(page, "catalog-import-folder");
  await field(dialog, "Description to read").selectOption("shop-api/orders/old.json");
  await expectText(dialog, "get_old");

  execFileSync("tar", ["-czf", "shop-api.tar.gz", "shop-api"], { cwd: config.folder });
  await dialog.getByText("File or archive").click();
  await upload(page, `${folder}.tar.gz`);
  await expectText(dialog, "list_orders");
  await press(dialog, "Import");
  await expectText(
    page.getByRole("region", { name: "list_orders" }),
    "GET https://reports.example.com/orders",
  );
});

test("a Custom API is written in a form, refined as JSON, and removed", async ({
  page,
  visit,
  workspace,
}) => {
  await visit("/catalog/new?way=custom-api");
  await field(page, "Base URL").fill("https://crm.example.com");
  await addPack(page, "crm");
  await press(page, "Add tool");
  await field(page, "Tool name").fill("tag_contact");
  await field(page, "Method").selectOption("POST");
  await field(page, "Path").fill("/contacts/{id}");
  await press(page, "Save tool");
  await expectText(page.getByRole("alert"), "parameter id, which the input schema does not have");

  const row = (number) => page.getByRole("group", { name: `Parameter ${number}` });
  for (const number of [1, 2]) {
    await press(page, "Add parameter");
    await field(row(number), "Name").fill("id");
  }
  await page.getByText("Two parameters are called id.").waitFor();
  await field(row(2), "Name").fill("tags");
  await field(row(2), "Type").selectOption("list of string");
  await field(row(2), "Sent in").selectOption("Query");
  await page.getByRole("radiogroup").getByText("JSON").click();
  const editor = field(page, "Input schema");
  const schema = { ...JSON.parse(await editor.innerText()), additionalProperties: false };
  await editor.fill(JSON.stringify(schema));
  await press(page, "Save tool");
  await expectText(toolList(page), "tag_contact");
  expect((await workspace.admin.ok.get("/tools")).items[0]).toMatchObject({
    request: { method: "POST", path: "/contacts/{id}", query_params: ["tags"] },
    input_schema: {
      properties: { id: { type: "string" }, tags: { type: "array", items: { type: "string" } } },
      required: ["id", "tags"],
      additionalProperties: false,
    },
  });

  await press(page, "Remove tool");
  await press(page.getByRole("dialog"), "Remove tool");
  await page.getByText("This pack has no tools").waitFor();
});

test("a saved list is imported, and later replaced by another", async ({ page, visit }) => {
  await visit("/catalog/new?way=tool-list");
  await upload(page, example("tools.json"));
  await page.getByText("Found 2 tools").waitFor();
  await addPack(page, "calendar");
  await expectText(toolList(page), /list_events.*cancel_event.*Café with Zoë/);
  await press(page, "Import");
  await upload(page, { name: "new.yaml", mimeType: "text/yaml", buffer: Buffer.from("- name: move_event") });
  await page.getByLabel("Remove the tools that are not in this file").check();
  await press(page.getByRole("dialog"), "Import");
  await expectText(toolList(page), /^move_event$/);
});

test("a plugin is set up in a form made from its schema, and an A2A agent by its address", async ({
  page,
  visit,
}) => {
  await visit("/catalog/new?way=plugin");
  await choose(field(page, "Plugin"), "Form");
  await field(page, "Title").fill("Callback");
  await press(page, "Add to Fields");
  await field(page.getByRole("group", { name: "Fields · 2" }), "Name").fill("phone");
  await page.getByRole("group", { name: "Fields · 2" }).getByLabel("Required").check();
  await expectAccessible(page);
  await screenshot(page, "catalog-plugin");
  await press(page.getByRole("group", { name: "Fields · 1" }), "Remove this entry");
  await addPack(page, "callbacks");
  await expectText(page.getByRole("region", { name: "submit_form" }), /Writes data.*phone Required/);

  await visit("/catalog/new?way=a2a");
  await field(page, "URL").fill(a2a.url);
  await addPack(page, "courier");
  await expectText(page.getByRole("region", { name: "Courier" }), "Knows where parcels are.");
});

test("renaming a pack warns of the rules that it escapes, and removing it of those that ask it", async ({
  page,
  visit,
  workspace,
}) => {
  const { id } = await workspace.admin.ok.post("/packs", listed("wiki", [{ name: "delete_page" }]));
  await workspace.setRules([
    { id: "by-pack", name: "No wiki", effect: "block", targets: [{ pack: "wi*" }] },
    { id: "by-tool", effect: "block", targets: [{ tool: "delete_*" }] },
    { id: "asks", effect: "block", conditions: [{ classifier: { tool: "delete_page" }, op: "exists" }] },
  ]);
  await visit(`/catalog/packs/${id}`);
  await press(page, "Edit pack");
  await field(page, "Pack name").fill("docs");
  await expectText(page.getByRole("alert"), /1 tool rule will stop matching.*No wiki\.$/);
  await screenshot(page, "catalog-rename");
  await press(page, "Save pack");
  await expectText(page.getByRole("heading", { level: 1 }), "docs");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "Remove pack");
  await expectText(page.getByRole("alert"), /1 tool rule will lose a classifier.*first: asks\.$/);
  await press(page.getByRole("dialog"), "Remove pack");
  await page.getByText("Only the built-in tools so far").waitFor();
  await page.goto(`/catalog/packs/${id}`);
  await page.getByText("Not found").waitFor();
});

test("a member sees only what is shared, with names as text and nothing to change", async ({
  page,
  visit,
  workspace,
}) => {
  const name = "<img src=x onerror=alert(1)>";
  const tool = {
    name,
    description: "<b>bold</b>",
    input_schema: { properties: { [name]: 5 }, required: "all" },
  };
  const { id } = await workspace.admin.ok.post("/packs", listed("<i>wiki</i>", [tool]));
  const member = await workspace.addMember();
  await visit("/catalog", member);
  await page.getByText("No tools are shared with you").waitFor();
  await workspace.admin.ok.put("/grants", {
    resource: { type: "pack", id },
    member_id: member.id,
    relation: "view",
  });
  await page.reload();
  await page.getByRole("link", { name: "<i>wiki</i>" }).click();
  await expectText(page.getByRole("region", { name }), "<b>bold</b>");
  await expect.poll(() => page.getByRole("button", { name: /^(Edit|Remove|Add|Import)/ }).count()).toBe(0);
  await page.goto("/catalog/new");
  await page.getByText("Not permitted").waitFor();
});

test("a schema that refers to itself is listed down to where it repeats, and survives the form", async ({
  page,
  visit,
  workspace,
}) => {
  const node = { $ref: "#/$defs/Node" };
  const Node = {
    type: "object",
    properties: { title: { type: "string" }, children: { type: "array", items: node } },
  };
  const input_schema = { properties: { root: node, old: false }, required: ["unlisted"], $defs: { Node } };
  const { id } = await workspace.admin.ok.post(
    "/packs",
    listed("wiki", [{ name: "put_tree", input_schema }]),
  );
  await visit(`/catalog/packs/${id}`);
  await expectText(
    page.getByRole("table", { name: "Parameters" }).locator("tbody"),
    /^root Optional object root\.title Optional string root\.children Optional list of Node old Optional/,
  );
  await press(page, "Edit tool");
  await press(page, "Save tool");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await workspace.admin.ok.get(`/packs/${id}`)).tools[0].input_schema).toEqual(input_schema);
});
