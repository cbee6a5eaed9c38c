import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client as StatelessClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as StatelessTransport } from "@modelcontextprotocol/client/stdio";
import * as mcp from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { exampleText } from "../support/examples.js";
import { folderWith } from "../support/rulebench.js";
import { connect, filesystemServer, gatewayCommand, SHOP_POLICY, testServer, textOf } from "./support.js";

const POLICY = ["--policy", "policy.yaml"];
const shopFolder = () => folderWith({ "policy.yaml": SHOP_POLICY });

test("through the filesystem server a file is read, and a write outside the allowed folder is refused", async () => {
  const cwd = folderWith({ "notes/plan.txt": "the plan", "notes/drafts/.keep": "" });
  const notes = join(cwd, "notes");
  writeFileSync(join(cwd, "policy.yaml"), exampleText("filesystem.yaml").replace("/srv/notes", notes));
  const client = await connect(POLICY, filesystemServer(notes), { cwd });
  const write = (path) => client.callTool({ name: "write_file", arguments: { path, content: "new" } });

  expect(
    textOf(await client.callTool({ name: "read_text_file", arguments: { path: `${notes}/plan.txt` } })),
  ).toBe("the plan");
  // The tools have output schemas, which the client checks results against once it has listed them.
  await client.listTools();
  for (const path of [`${notes}/plan.txt`, `${notes}/drafts/../plan.txt`, "plan.txt"]) {
    const refusal = await write(path);
    expect(refusal.isError).toBe(true);
    expect(textOf(refusal)).toContain("(rule writes-outside-drafts): Only the drafts folder may be changed.");
  }
  expect(readFileSync(join(notes, "plan.txt"), "utf8")).toBe("the plan");

  expect((await write(`${notes}/drafts/idea.txt`)).isError).toBeFalsy();
  expect(readFileSync(join(notes, "drafts/idea.txt"), "utf8")).toBe("new");
});

test("paging, resources, prompts, list changes, roots, progress and cancellation all pass through", async () => {
  let listChanges = 0;
  const client = await connect(POLICY, testServer("full-featured"), {
    cwd: shopFolder(),
    capabilities: { roots: {} },
    prepare(client) {
      client.setRequestHandler(mcp.ListRootsRequestSchema, () => ({ roots: [{ uri: "file:///shop" }] }));
      client.setNotificationHandler(mcp.ToolListChangedNotificationSchema, () => void listChanges++);
    },
  });

  expect(client.getServerVersion()).toEqual({ name: "shop", version: "3.1" });
  expect(client.getInstructions()).toBe("Be brief.");
  expect(await client.listTools()).toMatchObject({ tools: [{ name: "get_order" }], nextCursor: "" });
  expect(await client.listTools({ cursor: "" })).toMatchObject({ tools: [{ name: "refund" }] });
  expect((await client.readResource({ uri: "shop://hours" })).contents[0].text).toBe("Open daily");
  expect((await client.getPrompt({ name: "greeting" })).messages[0].content.text).toBe("Greet them");
  expect(textOf(await client.callTool({ name: "roots" }))).toBe("file:///shop");
  await client.callTool({ name: "restock" });
  await expect.poll(() => listChanges).toBe(1);

  const stop = new AbortController();
  const onprogress = ({ progress, total }) => stop.abort(`stopped at ${progress} of ${total}`);
  const slow = client.callTool({ name: "slow" }, undefined, { signal: stop.signal, onprogress });
  await expect(slow).rejects.toThrow("stopped at 1 of 2");
  await expect.poll(async () => textOf(await client.callTool({ name: "cancellations" }))).toBe("1");
});

test("a call that needs approval is put to the client's user, and runs only if they accept", async () => {
  const answers = ["accept", "decline", "cancel"];
  const questions = [];
  const client = await connect(POLICY, testServer("full-featured"), {
    cwd: shopFolder(),
    capabilities: { elicitation: {} },
    prepare: (client) =>
      client.setRequestHandler(mcp.ElicitRequestSchema, ({ params }) => {
        questions.push(params.message);
        if (answers.length === 0) throw new Error("The dialog broke.");
        return { action: answers.shift() };
      }),
  });
  const refund = () => client.callTool({ name: "refund", arguments: { memo: "x".repeat(5000), amount: 90 } });

  expect(textOf(await refund())).toBe("ran refund");
  expect(questions[0]).toMatch(
    /A person approves refunds\.\n\nRun refund\?\nmemo: "x+… \(4,002 more characters\)\namount: 90$/,
  );
  for (const _refusal of ["declined", "dismissed", "failed"]) {
    expect(await refund()).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("not approved") }],
    });
  }
  expect(questions).toHaveLength(4);
});

describe("revision 2026-07-28", () => {
  async function connectStateless(onQuestion) {
    const client = new StatelessClient(
      { name: "test", version: "1" },
      {
        capabilities: onQuestion ? { elicitation: { form: {} } } : {},
        versionNegotiation: { mode: { pin: "2026-07-28" } },
      },
    );
    if (onQuestion)
      client.setRequestHandler("elicitation/create", ({ params }) => onQuestion(params.message));
    onTestFinished(() => client.close());
    await client.connect(
      new StatelessTransport(gatewayCommand(POLICY, testServer("stateless"), shopFolder())),
    );
    return (name, args = {}) => client.callTool({ name, arguments: args });
  }

  test("calls are decided under the server's name, with no handshake", async () => {
    const call = await connectStateless();
    expect(await call("delete_order")).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("Orders are kept.") }],
    });
    expect(textOf(await call("get_order"))).toBe("ran get_order");
    expect(textOf(await call("refund"))).toContain("Nobody can be asked here");
  });

  test("one approval covers the server's own question, and no later call", async () => {
    const questions = [];
    const call = await connectStateless((message) => {
      questions.push(message.split("\n").at(-1));
      if (message === "Add a note") return { action: "accept", content: { note: "late" } };
      return { action: questions.length === 1 ? "accept" : "decline" };
    });
    expect(textOf(await call("refund", { amount: 90 }))).toBe("refunded 90: late");
    expect(textOf(await call("refund", { amount: 90 }))).toContain("not approved");
    expect(questions).toEqual(["amount: 90", "Add a note", "amount: 90"]);
  });
});
