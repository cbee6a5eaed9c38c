import { createWorkspace, openService, startWorker } from "@rulebench/service";
import { Ajv } from "ajv";
import { afterAll, beforeAll, expect } from "vitest";
import { buildApp } from "../../apps/api/src/app.js";
import { apiClient, workspaceOf } from "./api-client.js";
import { createReadyDatabase } from "./database.js";

/**
 * The real app on a loopback port and a database of its own, for the tests of one file or suite.
 * `env` may be a function, for settings that are known only once other servers have started.
 */
export function useServer(options = {}) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startServer(options)));
  afterAll(() => server.stop?.());
  return server;
}

export async function startServer({ env = {}, worker = false, database: given } = {}) {
  const database = given ?? (await createReadyDatabase());
  const settings = {
    RULEBENCH_MODEL_REQUESTS_PER_MINUTE: "100000",
    // Each test has a workspace of its own, and only the first would have the secrets.
    RULEBENCH_WORKSPACE_ACCESS: "*=*",
    ...database.env,
    ...(typeof env === "function" ? await env() : env),
  };
  const logs = [];
  const service = await openService(settings, {
    write(line) {
      logs.push(JSON.parse(line));
      if (logs.at(-1).err) console.error(logs.at(-1).msg, logs.at(-1).err.stack);
    },
  });
  const app = await buildApp(service);
  const mismatches = checkRepliesAgainstSchemas(app);
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  const running = worker ? startWorker(service) : undefined;

  return {
    url,
    app,
    service,
    database,
    /** The settings, for starting further processes on the same PostgreSQL database. */
    env: settings,
    logs,
    anonymous: apiClient(url),
    /** A new workspace: `{ id, admin, addMember(), addService(), setRules() }`. */
    async workspace(name = "Test workspace") {
      const { key } = await createWorkspace(service, name, { id: "admin", name: "Admin" });
      return workspaceOf(url, key);
    },
    async stop() {
      const closed = app.close();
      app.server.closeAllConnections();
      await closed;
      await running?.stop();
      await service.close();
      if (!given) await database.remove();
      expect(mismatches, "replies that differ from their schemas").toEqual([]);
    },
  };
}

/** Replies are sent as they are, so this is what keeps the OpenAPI document true and catches a leaked field. */
function checkRepliesAgainstSchemas(app) {
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false });
  const validators = new Map();
  const mismatches = [];
  app.addHook("onSend", async (request, reply, payload) => {
    const replies = request.routeOptions.schema?.response;
    const isJson = typeof payload === "string" && /^application\/json/.test(reply.getHeader("content-type"));
    if (!replies || reply.statusCode >= 300 || !isJson) return;
    const route = `${request.method} ${request.routeOptions.url} ${reply.statusCode}`;
    const schema = replies[reply.statusCode];
    if (!validators.has(route)) validators.set(route, ajv.compile(schema ? closed(schema) : false));
    const validate = validators.get(route);
    if (!validate(JSON.parse(payload)))
      mismatches.push(`${route}: ${JSON.stringify(validate.errors.slice(0, 3))}`);
  });
  return mismatches;
}

function closed(schema) {
  const intersected = new Set();
  const text = JSON.stringify(schema, (_key, part) => {
    for (const each of part?.allOf ?? []) intersected.add(each);
    const isObject = part?.type === "object" && part.properties && !intersected.has(part);
    return isObject ? { additionalProperties: false, ...part } : part;
  });
  return JSON.parse(text);
}
