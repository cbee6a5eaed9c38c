import { compilePolicy } from "@rulebench/policy-core";
import { callCatalogTool } from "@rulebench/service";
import { beforeAll, describe, expect, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";

const server = useServer();

describe("the loaded sample", () => {
  let workspace = null;
  let decide = null;

  beforeAll(async () => {
    workspace = await server.workspace();
    const { get, post } = workspace.admin.ok;
    await post("/sample");
    const members = (await get("/members")).items;
    const tools = (await get("/tools")).items.map(({ name, pack }) => ({ name, pack }));
    const policy = compilePolicy((await get("/tool-rules")).policy, { tools });
    decide = (person, call) => {
      const { id, role, groups, attributes } = members.find((member) => member.id === person);
      return policy.decide(
        { user: { id, role, groups, attributes }, source: "chat", params: {}, ...call },
        { memory: { emails_sent: 0 } },
      );
    };
  });

  const refund = (amount) => ({ tool: "refund_order", params: { amount } });
  const mail = (source) => ({ tool: "send_email", source, params: { to: ["sam@example.org"] } });

  test.each([
    ["maya", refund(80), "allow", "support-daily-work"],
    ["maya", refund(200), "ask", "refunds-over-own-limit"],
    ["jonas", refund(200), "allow", "support-daily-work"],
    ["jonas", refund(800), "block", "big-refunds"],
    ["jonas", refund(undefined), "block", "big-refunds"],
    ["priya", refund(800), "allow", "finance-uses-shop"],
    ["priya", { tool: "search_tickets" }, "block", null],
    ["theo", { tool: "export_customers" }, "block", "contractors-no-exports"],
    ["maya", { tool: "delete_ticket", agent: "any" }, "block", "agents-never-delete"],
    ["maya", mail("workflow"), "block", "workflows-mail-inside"],
    ["maya", mail("chat"), "allow", "support-daily-work"],
  ])("decides %s calling %j as %s", (person, call, effect, rule_id) => {
    expect(decide(person, call)).toMatchObject({ effect, rule_id });
  });

  test("has a handbook that can really be searched", async () => {
    const call = {
      workspace_id: workspace.id,
      tool: { name: "search_documents" },
      params: { query: "damaged" },
    };
    expect(JSON.stringify(await callCatalogTool(server.service, call))).toContain("within 30 days");
  });

  test("is no longer offered", async () => {
    expect(await workspace.admin.ok.get("/sample")).toEqual({ can_load: false });
  });
});

test("an empty workspace is offered the sample, which only an admin loads, and only once", async () => {
  const { admin, addMember } = await server.workspace();
  expect((await (await addMember()).post("/sample")).status).toBe(403);
  expect(await admin.ok.get("/sample")).toEqual({ can_load: true });
  const replies = await Promise.all([admin.post("/sample"), admin.post("/sample")]);
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);
});

test("the sample never replaces a workspace's own rules", async () => {
  const { admin, setRules } = await server.workspace();
  const saved = await setRules([{ id: "mine", effect: "block" }]);
  expect((await admin.post("/sample")).status).toBe(409);
  expect(await admin.ok.get("/tool-rules")).toEqual(saved);
});

test("a sample that fails part-way leaves nothing behind", async () => {
  const { admin, addMember } = await server.workspace();
  await addMember({ id: "theo" });
  expect((await admin.post("/sample")).status).toBe(409);
  expect((await admin.ok.get("/groups")).items).toEqual([]);
  expect((await admin.ok.get("/members")).items).toHaveLength(2);
});
