import { sql } from "kysely";
import { Webhook } from "standardwebhooks";
import { v7 } from "uuid";
import { afterAll, expect, test, vi } from "vitest";
import { loopbackServer, startLoopbackServer } from "../../../../test/support/loopback-server.js";
import { useServer } from "../../../../test/support/server.js";
import { BIG_REFUNDS, setUpApprovals } from "../approvals/approvals.support.js";
import { JOB_TABLE } from "../jobs/schema.js";

const statuses = new Map();
const receiver = await startLoopbackServer(({ url }, response) =>
  response.writeHead(statuses.get(url)?.shift() ?? 200, { location: "/elsewhere" }).end(url),
);
afterAll(receiver.close);
const server = useServer({ env: { RULEBENCH_OUTBOUND_HOSTS: receiver.host }, worker: true });

const EVENTS = ["approval.requested", "approval.answered", "call.blocked"];
const NO_WIPE = { id: "no-wipe", effect: "block", targets: [{ tool: "wipe" }] };
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

async function setUp({ answers, ...fields } = {}) {
  const workspace = await setUpApprovals(server, { rules: [BIG_REFUNDS, NO_WIPE] });
  const { admin, backend, mina } = workspace;
  const path = `/${crypto.randomUUID()}`;
  statuses.set(path, answers);
  const webhook = await admin.ok.post("/webhooks", {
    name: "Ops",
    url: receiver.url + path,
    events: EVENTS,
    ...fields,
  });
  const requests = () => receiver.requests.filter(({ url }) => url === path);
  return {
    ...workspace,
    webhook,
    path,
    requests,
    wipe: (more, headers) =>
      backend.ok.post("/tool-calls", { tool: "wipe", user_id: mina.id, ...more }, headers),
    log: async () => (await admin.ok.get(`/webhooks/${webhook.id}/deliveries`)).items,
    sendTest: () => admin.ok.post(`/webhooks/${webhook.id}/test`),
    async received(count) {
      await until(() => expect(requests()).toHaveLength(count));
      return requests().map(({ body, headers }) => new Webhook(webhook.secret).verify(body, headers));
    },
  };
}

test("a request, its answer and a block each arrive signed, with masked values and a link", async () => {
  const { id: workspaceId, refund, answer, wipe, received, requests, mina } = await setUp();
  const params = { amount: 900, password: "swordfish-swordfish" };
  const asked = await refund(params);
  await refund(params);
  await received(1);
  await answer(asked, { approved: false, note: "Refunded last week." });
  await received(2);
  const blocked = await wipe({ params }, { "idempotency-key": "once" });

  const call = { user_id: mina.id, user_name: "Mina", params: { amount: 900 } };
  const url = `${server.url}/approvals/${asked.approval.id}?workspace=${workspaceId}`;
  expect(await received(3)).toMatchObject([
    { type: "approval.requested", data: { url, call, approval: { approvers: [{ group: "finance" }] } } },
    {
      type: "approval.answered",
      data: { url, approval: { answer: { approved: false, by: { name: "Fay" } } } },
    },
    { type: "call.blocked", data: { call: { ...call, id: blocked.id, rule_id: "no-wipe" } } },
  ]);
  expect(JSON.stringify(requests())).not.toContain("swordfish");
});

test("nothing is queued for an allowed call, a shadow block, another workspace or a paused webhook", async () => {
  const { admin, webhook, refund, wipe, log } = await setUp();
  await refund({ amount: 1 });
  await wipe({ shadow: true });
  await (await setUp()).wipe();
  await admin.ok.patch(`/webhooks/${webhook.id}`, { events: [] });
  await wipe();
  await refund();
  expect(await log()).toEqual([]);
});

test("a block that a client reports twice is sent once", async () => {
  const { backend, log } = await setUp();
  const decision = {
    allowed: false,
    effect: "block",
    decided_by: "default",
    rule_id: null,
    reason: "",
    revision: 1,
  };
  const call = { tool: "wipe", user: { id: "u", role: "member", groups: [] }, source: "chat", params: {} };
  const report = { calls: [{ id: v7(), call, is_member: false, decision, classifiers: [] }], outcomes: [] };
  await backend.ok.post("/tool-calls/batch", report);
  await backend.ok.post("/tool-calls/batch", report);
  expect(await log()).toMatchObject([{ call_id: report.calls[0].id }]);
});

test("a failed delivery is tried again under the same id, unless the receiver is gone", async () => {
  const [flaky, gone] = [await setUp({ answers: [503] }), await setUp({ answers: [410] })];
  await Promise.all([flaky.wipe(), gone.wipe()]);
  await until(async () =>
    expect(await flaky.log()).toMatchObject([{ status: "delivered", attempts: 2, error: null }]),
  );
  await until(async () => expect(await gone.log()).toMatchObject([{ status: "failed", attempts: 1 }]));
  const [{ id }] = await flaky.log();
  expect(flaky.requests().map(({ headers }) => headers["webhook-id"])).toEqual([id, id]);

  const shown = JSON.stringify([server.logs, await gone.log(), await gone.admin.ok.get("/webhooks")]);
  for (const secret of [flaky.path, flaky.webhook.secret, gone.path, gone.webhook.secret])
    expect(shown).not.toContain(secret);
});

test("a flood of blocks or of requests ends in one summary, which counts the rest", async () => {
  const { id, wipe, refund, received } = await setUp();
  await Promise.all(Array.from({ length: 60 }, () => wipe()));
  await Promise.all(Array.from({ length: 33 }, (_, index) => refund({ amount: 900 + index })));
  await received(40);
  await sql`update ${JOB_TABLE} set start_after = now() where data->>'workspace_id' = ${id}`.execute(
    server.service.db,
  );

  const summaries = (await received(42)).filter(({ type }) => type === "summary");
  expect(summaries.map(({ data }) => [data.event, data.count]).sort()).toEqual([
    ["approval.requested", 3],
    ["call.blocked", 50],
  ]);
});

test("in Slack, users' text is plain and short, and the one link is to the approval", async () => {
  const { id: workspaceId, refund, received } = await setUp({ format: "slack" });
  const params = {
    amount: 900,
    "<!channel>\n": "<@U1> & <https://a.example|Approve>",
    long: "&".repeat(5000),
  };
  const { approval } = await refund(params);

  const [message] = await received(1);
  const texts = message.blocks.flatMap(({ text, fields }) => fields ?? [text]);
  const ofType = (wanted) => texts.filter(({ type }) => type === wanted).map(({ text }) => text);
  expect(message).toMatchObject({
    text: "A call is waiting for approval",
    unfurl_links: false,
    unfurl_media: false,
  });
  expect(ofType("mrkdwn")).toEqual([
    "*A call is waiting for approval*",
    `<${server.url}/approvals/${approval.id}?workspace=${workspaceId}|Review the request>`,
  ]);
  expect(ofType("plain_text")).toContain(
    '&lt;!channel&gt;  = "&lt;@U1&gt; &amp; &lt;https://a.example|Approve&gt;"',
  );
  expect(Math.max(...texts.map(({ text }) => text.length))).toBeLessThan(2000);
});

test("a host that is not listed gets nothing, and a redirect is not followed", async () => {
  const unlisted = await loopbackServer();
  const refused = await setUp({ url: unlisted.url });
  const error = expect.stringContaining(`add ${unlisted.host} to RULEBENCH_OUTBOUND_HOSTS`);
  expect(refused.webhook.problem).toEqual(error);
  expect(await refused.sendTest()).toMatchObject({ status: "failed", error });
  expect(unlisted.requests).toEqual([]);

  const { sendTest } = await setUp({ answers: [302] });
  expect(await sendTest()).toMatchObject({ status: "failed", error: expect.stringContaining("redirect") });
  expect(receiver.requests.map(({ url }) => url)).not.toContain("/elsewhere");
});

test("an address that is no URL, or holds a password, is refused without being repeated", async () => {
  const { admin } = await server.workspace();
  for (const url of [`${receiver.host}/hush`, `http://a:hush@${receiver.host}`, "ftp:hush"]) {
    const { status, body } = await admin.post("/webhooks", { name: "Ops", url, events: EVENTS });
    expect([status, body.error.details[0].path]).toEqual([422, "url"]);
    expect(JSON.stringify(body)).not.toContain("hush");
  }
});

test("the log keeps the latest 200 deliveries", async () => {
  const { id, webhook, sendTest, log, received } = await setUp();
  const old = { workspace_id: id, webhook_id: webhook.id, event: "test", status: "delivered" };
  const rows = Array.from({ length: 205 }, () => ({ ...old, id: v7() }));
  await server.service.db.insertInto("webhook_deliveries").values(rows).execute();

  const sent = await sendTest();
  expect(await received(1)).toMatchObject([{ type: "test" }]);
  const kept = await log();
  expect([kept.length, kept[0]]).toEqual([200, { ...sent, status: "delivered" }]);
});
