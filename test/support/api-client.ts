/**
 * Calls the API as one caller: `await admin.post("/groups", { name })` gives `{ status, headers, body }`.
 * `admin.ok.post(…)` gives just the body, and throws if the request was refused.
 */
export function apiClient(url, headers = {}) {
  async function request(method, path, body, moreHeaders = {}) {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        ...(body !== undefined && { "content-type": "application/json" }),
        ...headers,
        ...moreHeaders,
      },
      body: typeof body === "string" || body === undefined ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text && response.headers.get("content-type")?.startsWith("application/json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  async function succeed(method, path, ...rest) {
    const { status, body } = await request(method, path, ...rest);
    if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  const verbs = (send) => ({
    get: (path, moreHeaders) => send("GET", path, undefined, moreHeaders),
    delete: (path, moreHeaders) => send("DELETE", path, undefined, moreHeaders),
    post: (...rest) => send("POST", ...rest),
    put: (...rest) => send("PUT", ...rest),
    patch: (...rest) => send("PATCH", ...rest),
  });
  return { request, ...verbs(request), ok: verbs(succeed) };
}

export const callerWith = (url, key, fields = {}) => ({
  ...apiClient(url, { authorization: `Bearer ${key}` }),
  key,
  ...fields,
});

/** A workspace seen through its admin's key, with ways to add callers and rules. */
export async function workspaceOf(url, adminKey) {
  const me = await callerWith(url, adminKey).ok.get("/me");
  const admin = callerWith(url, adminKey, { id: me.id, name: me.name });
  return {
    id: me.workspace.id,
    url,
    admin,
    /** Adds a member, and any of their groups that are new. */
    async addMember(fields = {}) {
      for (const name of fields.groups ?? []) await admin.post("/groups", { name });
      const member = await admin.ok.post("/members", { name: "Mina", ...fields });
      const { key } = await admin.ok.post("/keys", { name: "Test", member_id: member.id });
      return callerWith(url, key, { id: member.id, name: member.name });
    },
    async addService(name = "Backend") {
      const { id, key } = await admin.ok.post("/keys", { name });
      return callerWith(url, key, { id, name });
    },
    async setRules(rules, fallback = "allow") {
      const { revision } = await admin.ok.get("/tool-rules");
      return admin.ok.put("/tool-rules", { revision, policy: { version: 1, default: fallback, rules } });
    },
  };
}
