import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { codeBlocks } from "../../../../test/support/markdown.js";
import { useServer } from "../../../../test/support/server.js";

const server = useServer();

const run = async (program, args, env) =>
  (await promisify(execFile)(program, args, { env: { PATH: process.env.PATH, ...env } })).stdout;

test("the examples of the REST page and the client's README block a large refund", async () => {
  const { admin, addService } = await server.workspace();
  const [script] = codeBlocks("docs/rest-api.md", "sh");

  const replies = await run("sh", ["-ec", script], { URL: server.url, KEY: admin.key });
  expect(JSON.parse(replies.trim().split("\n").at(-1))).toMatchObject({
    allowed: false,
    rule_id: "big-refunds",
  });

  const env = { RULEBENCH_URL: server.url, RULEBENCH_KEY: (await addService()).key };
  for (const example of codeBlocks("packages/client/README.md", "js")) {
    expect(await run(process.execPath, ["--input-type=module", "-e", example], env)).toBe(
      "block big-refunds\n",
    );
  }
  expect((await admin.ok.get("/tool-calls")).items).toMatchObject([
    { outcome: { status: "not_run" } },
    { outcome: null },
  ]);
});
