import { parseYaml } from "@rulebench/policy-core/yaml";
import { afterAll, expect, test } from "vitest";
import { blocks, gatewayHost, pathOf, project, read, typed } from "../../../test/released-manuals/support.js";
import { startModelServer } from "../../../test/support/model-server.js";
import { useServer } from "../../../test/support/server.js";

// The examples of 0.1.0's manual that need a service. The others are run in test/released-manuals.

const model = await startModelServer(({ messages }) => {
  if (messages.at(-1).role === "tool") return "Done.";
  const getOrder = (order_id) => ({ name: "get_order", params: { order_id } });
  return {
    tool_calls: [
      ...["A-1042", "A-1042", "B-7"].map(getOrder),
      { name: "quote_shipping", params: { kg: 2.5 } },
    ],
  };
});
afterAll(() => model.close());

const server = useServer({
  worker: true,
  env: {
    ...model.env(),
    RULEBENCH_PLUGINS: pathOf("examples/plugin/shipping-rates.mjs"),
    RULEBENCH_MCP_CONFIG: pathOf("examples/catalog/mcp-servers.yaml"),
    RULEBENCH_SECRET_CRM: "token-of-the-crm",
  },
});

const projectOf = ({ key }) => project({ RULEBENCH_URL: server.url, RULEBENCH_KEY: key });

async function pushPolicy(admin, file) {
  const policy = parseYaml(file).value.data;
  await admin.ok.put("/tool-rules", { revision: 0, policy });
}

test("the REST page, the client and the local client block a large refund, and record it", async () => {
  const { admin, addService } = await server.workspace();
  const rest = await project({ URL: server.url, KEY: admin.key }).shell(blocks("docs/rest-api.md", "sh")[0]);
  expect(rest.code, rest.stdout).toBe(0);
  expect(JSON.parse(rest.stdout.trim().split("\n").at(-1))).toMatchObject({
    allowed: false,
    rule_id: "big-refunds",
  });

  const { node } = projectOf(await addService());
  for (const example of blocks("packages/client/README.md", "js"))
    expect(await node(example)).toEqual({ code: 0, stdout: "block big-refunds\n", stderr: "" });
  const { items } = await admin.ok.get("/tool-calls");
  expect(items).toMatchObject([{ tool: "refund", outcome: { status: "not_run" } }, { tool: "refund" }]);
});

test("the page on git takes an edit from pull to push", async () => {
  const { admin } = await server.workspace();
  await admin.ok.post("/sample");
  const { revision } = await admin.ok.get("/tool-rules");
  const user = projectOf(admin);
  const [pull, ...steps] = blocks("docs/policy-in-git.md", "sh");

  expect(await user.shell(`${pull}cp policy.yaml base.yaml`)).toMatchObject({ code: 0 });
  user.write("policy.yaml", user.read("policy.yaml").replace("value: 500", "value: 800"));
  expect(await user.shell(steps.join(""))).toMatchObject({ code: 0 });

  expect(user.read("policy-tests.xml")).toContain("<testcase");
  const saved = await admin.ok.get("/tool-rules");
  expect(saved.revision).toBe(revision + 1);
  expect(JSON.stringify(saved.policy)).toContain('"value":800');
});

test("without --policy, the gateway decides by the workspace's rules and records each outcome", async () => {
  const { admin } = await server.workspace();
  const user = projectOf(admin);
  await pushPolicy(admin, read("examples/policies/filesystem.yaml").replaceAll("/srv", user.folder));
  const { writeNote } = await gatewayHost(user, (args) => args.toSpliced(args.indexOf("--policy"), 2));

  expect((await writeNote("plan.txt")).isError).toBe(true);
  expect((await writeNote("drafts/plan.txt")).isError).toBeFalsy();
  await expect
    .poll(async () => (await admin.ok.get("/tool-calls")).items)
    .toMatchObject([
      { rule_id: "writes", outcome: { status: "succeeded" } },
      { rule_id: "writes-outside-drafts" },
    ]);
});

test("without --policy, the hook decides by the workspace's rules and records the call", async () => {
  const { admin } = await server.workspace();
  await pushPolicy(admin, read("examples/policies/coding-agent.yaml"));

  const { stdout } = await projectOf(admin).shell(
    typed("docs/hooks.md").split("\n")[1].replace(" --policy policy.yaml", ""),
  );

  expect(JSON.parse(stdout).hookSpecificOutput.permissionDecision).toBe("deny");
  expect((await admin.ok.get("/tool-calls")).items).toMatchObject([
    { tool: "Read", rule_id: "secret-files" },
  ]);
});

test("the catalog takes the example API, files and MCP servers", async () => {
  const { admin } = await server.workspace();
  const toolsIn = async (format, file) =>
    (await admin.ok.post("/tool-files", { format, text: read(`examples/catalog/${file}`) })).tools.map(
      ({ name }) => name,
    );

  expect((await admin.ok.post("/packs", blocks("docs/catalog.md", "json")[0])).tools).toMatchObject([
    { name: "refund_order" },
  ]);
  expect(await toolsIn("openapi", "shop.openapi.yaml")).toEqual(
    expect.arrayContaining(["list_orders", "refund_order"]),
  );
  expect(await toolsIn("tool_list", "tools.json")).toEqual(["list_events", "cancel_event"]);
  expect(JSON.stringify(await admin.ok.get("/catalog-options"))).toMatch(/"files".*"crm"|"crm".*"files"/);
});

test("rulebench simulate plays a scenario with the manual's mock set and plugin", async () => {
  const { admin } = await server.workspace();
  const packs = [
    await admin.ok.post("/packs", {
      name: "shop",
      connection: { kind: "listed" },
      tools: [{ name: "get_order" }],
    }),
    await admin.ok.post("/packs", {
      name: "rates",
      connection: { kind: "plugin", plugin: "shipping_rates", config: { price_per_kg: 4 } },
    }),
  ];
  const draft = { instructions: "Help.", pack_ids: packs.map(({ id }) => id) };
  const agent = `/agents/${(await admin.ok.post("/agents", { name: "Support agent", draft })).id}`;
  const { revision } = await admin.ok.get(`${agent}/tool-policy`);
  const edits = [{ kind: "set", tool_id: packs[1].tools[0].id, value: "live" }];
  await admin.ok.put(`${agent}/tool-policy`, { revision, edits });
  const mockSet = await admin.ok.post(`${agent}/mock-sets`, blocks("docs/simulations.md", "json")[0]);
  await admin.ok.post(`${agent}/scenarios`, {
    name: "An order",
    mock_set_ids: [mockSet.id],
    steps: [{ message: "Hi" }],
  });
  const user = projectOf(admin);

  expect(await user.shell(blocks("docs/simulations.md", "sh")[0])).toMatchObject({ code: 0 });

  expect(user.read("report.xml")).toContain('tests="1" failures="0"');
  const results = model.requests.at(-1).messages.filter(({ role }) => role === "tool");
  expect(JSON.stringify(results)).toMatch(/Try again.*"total":80.*no such order.*"price":12/);
});
