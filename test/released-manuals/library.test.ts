import { expect, onTestFinished, test } from "vitest";
import { startMcpHttpServer } from "../support/mcp-servers.js";
import { startModelServer, verdict } from "../support/model-server.js";
import { blocks, project, read } from "./support.js";

// The example of the scenarios' README is a test already, and runs where it is stored.

const PAGES = {
  "README.md": 1,
  "packages/tool-policy/README.md": 1,
  "docs/library.md": 3,
  "docs/guard.md": 2,
  "docs/analysis.md": 1,
  "docs/policy-tests.md": 1,
};

/** The wording of a message is not promised, only what it is about. */
const MESSAGES = {
  "amount is a string, not a finite number": /amount.*string/,
  '2:1 default: "alow" is not an effect. Did you mean "allow"?': /^2:1 default: .*"alow".*"allow"/,
  "This call was not run. Refunds over 500 go through finance.": /Refunds over 500 go through finance\./,
};

const examples = Object.entries(PAGES).flatMap(([page, count]) =>
  Array.from({ length: count }, (_, index) => [page, index + 1]),
);

test.each(examples)("%s: example %i prints what its comments say", async (page, number) => {
  const code = blocks(page, "js")[number - 1];
  const comments = [...code.matchAll(/console\.log\(.*\);\s\/\/ (.*)/g)].map(([, line]) => line);

  const { stdout, stderr } = await project().node(code);

  expect(stdout.trimEnd().split("\n"), stderr).toEqual(
    comments.map((line) => (MESSAGES[line] ? expect.stringMatching(MESSAGES[line]) : line)),
  );
});

test("rule-eval's README prints a model's verdict and the line that it is about", async () => {
  const model = await startModelServer(
    verdict("DENY", { locations: [{ start_line: 1, snippet: "password" }] }),
  );
  onTestFinished(model.close);

  expect(await project(model.env()).node(blocks("packages/rule-eval/README.md", "js")[0])).toMatchObject({
    code: 0,
    stdout: "DENY Scripted DENY.\nline 1: password\n",
  });
});

test("the connectors' README lists an MCP server's tools and calls one", async () => {
  const server = await startMcpHttpServer();
  onTestFinished(server.close);
  const env = { MCP_URL: server.url, RULEBENCH_OUTBOUND_HOSTS: server.host, RULEBENCH_SECRET_MCP: "token-1" };

  expect(await project(env).node(blocks("packages/connectors/README.md", "js")[0])).toMatchObject({
    code: 0,
    stdout: "echo\n{ text: 'hello' }\n",
  });
});

test("the scenarios' README is the test that is stored beside it", () => {
  expect(blocks("packages/scenarios/README.md", "ts")).toEqual([read("examples/scenarios/refund.test.ts")]);
});
