import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { connect, textOf } from "../../apps/cli/test/gateway/support.js";
import { folderWith, rulebench } from "../../apps/cli/test/support/rulebench.js";
import { mcpClient, REVISIONS } from "../support/mcp-clients.js";
import { mcpTool } from "../support/mcp-servers.js";
import { resultOf } from "./shop.mjs";

const SHOP = [process.execPath, fileURLToPath(new URL("shop.mjs", import.meta.url))];

function flagsOf({ url, key, user, agent }, isConnected) {
  const caller = ["--user", user.id, "--agent", agent];
  if (isConnected) return ["--url", url, "--key", key, ...caller];
  return ["--policy", "policy.json", ...caller, ...user.groups.flatMap((group) => ["--group", group])];
}

const actionFor = (answer) => ({ true: "accept", false: "decline" })[answer] ?? "cancel";

const gateway = (records) => ({
  asks: true,
  alwaysAsks: true,
  records,
  async open(setting) {
    const cwd = folderWith({ "policy.json": setting.policy });
    const log = join(cwd, "ran.log");
    const runs = () => (existsSync(log) ? readFileSync(log, "utf8") : "");
    let action = "cancel";
    const client = await connect(flagsOf(setting, records), SHOP, {
      cwd,
      capabilities: { elicitation: {} },
      prepare: (each) => each.setRequestHandler(ElicitRequestSchema, () => ({ action })),
    });
    return {
      async call({ tool, params, answer }) {
        action = actionFor(answer);
        const before = runs();
        const seen = textOf(await client.callTool({ name: tool, arguments: params }));
        return { ran: runs() !== before, seen };
      },
    };
  },
});

const LIKE_CLAUDE = {
  nameOf: (tool) => `mcp__shop__${tool}`,
  read: ({ hookSpecificOutput: output }) => [output?.permissionDecision, output?.permissionDecisionReason],
};
const HOSTS = {
  "claude-code": LIKE_CLAUDE,
  codex: LIKE_CLAUDE,
  "gemini-cli": { nameOf: (tool) => `mcp_shop_${tool}`, read: ({ decision, reason }) => [decision, reason] },
};

const hook = (host, records) => ({
  records,
  decidesOnly: true,
  open(setting) {
    const cwd = folderWith({ "policy.json": setting.policy });
    return {
      async call({ tool, params }) {
        const input = JSON.stringify({
          session_id: setting.session,
          tool_name: HOSTS[host].nameOf(tool),
          tool_input: params,
        });
        const flags = [...flagsOf(setting, records), "--no-ask"];
        const { code, stdout, stderr } = await rulebench(["hook", host, ...flags], { cwd, input });
        const [decision, reason] = HOSTS[host].read(JSON.parse(stdout || "{}"));
        return { ran: code === 0 && decision !== "deny", seen: reason ?? stderr };
      },
    };
  },
});

const hostedGateway = (revision) => ({
  asks: true,
  alwaysAsks: true,
  records: true,
  async open({ url, admin, user, agent, upstream }) {
    const ran = [];
    upstream.list = () => ({
      tools: ["get_card", "get_order", "refund", "close"].map((name) => mcpTool(name)),
    });
    upstream.call = (params) => {
      ran.push(params);
      return resultOf(params.arguments);
    };
    const connection = { kind: "mcp_http", url: upstream.url };
    const { id } = await admin.ok.post("/packs", { name: "shop", connection, served: true });
    await admin.ok.put("/grants", {
      resource: { type: "pack", id },
      member_id: user.id,
      relation: "execute",
    });
    const { key } = await admin.ok.post("/keys", { name: "Bot", member_id: user.id, agents: [agent] });
    let action = "cancel";
    const client = await mcpClient(`${url}/mcp/shop`, { revision, key, onQuestion: () => ({ action }) });
    return {
      async call({ tool, params, answer }) {
        action = actionFor(answer);
        const before = ran.length;
        const seen = await client.text(tool, params);
        return { ran: ran.length > before, seen };
      },
    };
  },
});

export const PROGRAMS = {
  ...Object.fromEntries(
    REVISIONS.map((revision) => [`the hosted gateway on ${revision}`, hostedGateway(revision)]),
  ),
  "the gateway with a file": gateway(false),
  "the connected gateway": gateway(true),
  "Claude Code's hook with a file": hook("claude-code", false),
  "Gemini CLI's connected hook": hook("gemini-cli", true),
  "Codex's connected hook": hook("codex", true),
};
