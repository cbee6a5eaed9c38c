import { expect, test } from "vitest";
import { follow } from "../../../test/manual/follow.js";
import { useServer } from "../../../test/support/server.js";

const server = useServer();

test("the tutorial goes from a first rule to an approved call in the history", async () => {
  const { admin, addService } = await server.workspace();
  const env = { RULEBENCH_URL: server.url, RULEBENCH_KEY: admin.key, AGENT_KEY: (await addService()).key };

  await follow("docs/tutorial.md", { env });

  expect((await admin.ok.get("/approvals")).items).toMatchObject([{ status: "used" }]);
});
