import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { apiClient, callerWith, workspaceOf } from "../../../../test/support/api-client.js";
import { createTestDatabase, POSTGRES_URL } from "../../../../test/support/database.js";
import { loopbackServer } from "../../../../test/support/loopback-server.js";
import { startApiProcess, startProgram, startWorkerProcess } from "../../../../test/support/programs.js";

const KEY = "a-key-that-the-operator-chose";

async function database() {
  const { env, remove } = await createTestDatabase();
  onTestFinished(remove);
  return env;
}

async function started(starting) {
  const program = await starting;
  onTestFinished(() => program.stop("SIGKILL"));
  return program;
}

async function failure(file, env, args) {
  const program = startProgram(file, env, args);
  expect(await program.exited).toBe(1);
  expect(program.output).not.toMatch(/\n\s+at /);
  return program.output;
}

const tokenIn = (output) => /sign-in#token=(\S+)/.exec(output)?.[1];

test("only the first start prints a key and a link, and SIGTERM and Ctrl-C stop it cleanly", async () => {
  const env = await database();
  const first = await started(startApiProcess(env));
  const [key] = /rbk_\S+/.exec(first.output);
  expect((await apiClient(first.url).post("/session", { token: tokenIn(first.output) })).status).toBe(204);
  await callerWith(first.url, key).ok.post("/groups", { name: "support" });
  expect(await first.stop("SIGTERM")).toBe(0);

  const link = startProgram("api/dist/operator.js", env, ["sign-in-link"]);
  expect(await link.exited).toBe(0);

  const second = await started(startApiProcess(env));
  expect(second.output).not.toMatch(/rbk_|token=/);
  expect((await callerWith(second.url, key).ok.get("/groups")).items).toHaveLength(1);
  expect((await apiClient(second.url).post("/session", { token: tokenIn(link.output) })).status).toBe(204);
  expect(await second.stop("SIGINT")).toBe(0);
});

describe.skipIf(POSTGRES_URL)("on the embedded database", () => {
  test("bad settings stop start-up, and each is named", async () => {
    const env = {
      PORT: "80a",
      DATABASE_URL: "mysql://root:hunter2@127.0.0.1/x",
      RULEBENCH_ADMIN_KEY: "short",
      RULEBENCH_LLM_PROVIDER: "nobody",
    };

    const output = await failure("api/dist/main.js", env);

    for (const name of Object.keys(env)) expect(output).toContain(name);
    expect(output).not.toContain("hunter2");
    expect(await failure("worker/dist/main.js", {})).toContain("needs DATABASE_URL");
  });

  test("a second process is refused the folder, and after kill -9 nothing acknowledged is lost", async () => {
    const parent = await mkdtemp(join(tmpdir(), "rulebench-"));
    onTestFinished(() => rm(parent, { recursive: true }));
    // Longer than the path of a socket may be.
    const env = {
      RULEBENCH_DATA_DIR: join(parent, "a long name ".repeat(12).trim()),
      RULEBENCH_ADMIN_KEY: KEY,
    };
    const first = await started(startApiProcess(env));
    expect(await failure("api/dist/main.js", { ...env, PORT: "0" })).toContain(
      "another Rulebench process has it open",
    );

    const acknowledged = [];
    const writers = Array.from({ length: 8 }, async () => {
      for (let turn = 0; turn < 1000; turn++) {
        acknowledged.push((await callerWith(first.url, KEY).ok.post("/tool-calls", { tool: "act" })).id);
        if (acknowledged.length === 200) first.stop("SIGKILL");
      }
    });
    await Promise.allSettled(writers);
    await first.exited;

    const second = await started(startApiProcess(env));
    const { items } = await callerWith(second.url, KEY).ok.get("/tool-calls?limit=1000");
    expect(acknowledged.length).toBeGreaterThanOrEqual(200);
    expect(items.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  });
});

describe.runIf(POSTGRES_URL)("on PostgreSQL", () => {
  test("processes that start together on an empty database make one workspace", async () => {
    const env = await database();

    const programs = await Promise.all(
      [startApiProcess, startApiProcess, startApiProcess, startWorkerProcess].map((start) =>
        started(start(env)),
      ),
    );

    expect(programs.filter(({ output }) => output.includes("rbk_"))).toHaveLength(1);
    expect(await Promise.all(programs.map((program) => program.stop()))).toEqual([0, 0, 0, 0]);
  });

  test("a new RULEBENCH_ADMIN_KEY replaces the old one, and is never printed", async () => {
    const env = await database();
    const first = await started(startApiProcess({ ...env, RULEBENCH_ADMIN_KEY: KEY }));
    const second = await started(startApiProcess({ ...env, RULEBENCH_ADMIN_KEY: `${KEY}-2` }));

    expect((await callerWith(second.url, KEY).get("/me")).status).toBe(401);
    expect((await callerWith(second.url, `${KEY}-2`).ok.get("/me")).id).toBe("admin");
    expect(first.output + second.output).not.toContain(KEY);
  });

  test("a taken port and a database that is not there are named", async () => {
    const other = await loopbackServer();
    expect(
      await failure("api/dist/main.js", { ...(await database()), PORT: new URL(other.url).port }),
    ).toMatch(/cannot listen on HOST .* PORT/);
    await other.close();
    expect(
      await failure("api/dist/main.js", { DATABASE_URL: `postgres://nobody@${other.host}/none` }),
    ).toContain("DATABASE_URL names cannot be opened");
  });

  test("a request under way is answered before the server stops", async () => {
    const stopping = [];
    const slow = await loopbackServer(async () => {
      stopping.push(api.stop());
      await expect
        .poll(() =>
          fetch(`${api.url}/healthz`).then(
            ({ ok }) => ok,
            () => false,
          ),
        )
        .toBe(false);
      return true;
    });
    const api = await started(
      startApiProcess({
        ...(await database()),
        RULEBENCH_ADMIN_KEY: KEY,
        RULEBENCH_OUTBOUND_HOSTS: slow.host,
      }),
    );
    const { admin, setRules } = await workspaceOf(api.url, KEY);
    const tools = [{ name: "check", request: { method: "POST", path: "/" } }];
    await admin.ok.post("/packs", {
      name: "checks",
      connection: { kind: "custom_api", base_url: slow.url },
      tools,
    });
    await setRules(
      [
        {
          id: "checked",
          effect: "allow",
          conditions: [{ classifier: { tool: "check" }, op: "eq", value: true }],
        },
      ],
      "block",
    );

    expect((await admin.ok.post("/tool-calls", { tool: "act" })).rule_id).toBe("checked");
    expect(await Promise.all(stopping)).toEqual([0]);
  });

  test("both programs report readiness and metrics, and logs hold request ids but no secrets", async () => {
    const env = {
      ...(await database()),
      RULEBENCH_ADMIN_KEY: KEY,
      RULEBENCH_METRICS_KEY: "for-prometheus",
      RULEBENCH_LOG_LEVEL: "DEBUG",
    };
    const api = await started(startApiProcess(env));
    const worker = await started(startWorkerProcess({ ...env, RULEBENCH_WORKER_PORT: "0" }));
    const workerUrl = `http://127.0.0.1:${/port (\d+)/.exec(worker.output)[1]}`;
    const metricsOf = async (url) =>
      (await fetch(`${url}/metrics`, { headers: { authorization: "Bearer for-prometheus" } })).text();

    const reply = await callerWith(api.url, KEY).post(
      "/decisions?secret=hunter2",
      { tool: "act", params: { password: "hunter2" } },
      { "x-request-id": "trace-1" },
    );

    for (const url of [api.url, workerUrl]) {
      const statuses = await Promise.all(
        ["/healthz", "/readyz", "/metrics"].map(async (path) => (await fetch(url + path)).status),
      );
      expect(statuses).toEqual([200, 200, 401]);
    }
    expect(await metricsOf(api.url)).toContain(
      'rulebench_decisions_total{effect="block",rule="(default)"} 1',
    );
    expect(await metricsOf(api.url)).toContain(
      'rulebench_request_duration_seconds_count{route="POST /api/v1/decisions",status="200"} 1',
    );
    await expect
      .poll(() => metricsOf(workerUrl))
      .toContain('rulebench_jobs_total{queue="tool-history-retention",result="completed"}');
    expect(reply.headers.get("x-request-id")).toBe("trace-1");
    const [line] = await api.printed(/\{.*trace-1.*\}/);
    expect(JSON.parse(line)).toMatchObject({
      level: "debug",
      request_id: "trace-1",
      status: 200,
      caller_id: "admin",
    });
    expect(api.output).not.toMatch(new RegExp(`hunter2|${KEY}`));
  });
});
