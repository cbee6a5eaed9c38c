import { formatJson } from "../../ui/json-text.js";

const KEY_VARIABLE = "RULEBENCH_KEY";

export interface Endpoint {
  /** What the client calls the server: only letters, digits and hyphens, which every client takes. */
  readonly name: string;
  readonly url: string;
}

export function endpointOf(origin: string, packName: string): Endpoint {
  const name = packName.match(/[A-Za-z0-9]+/g)?.join("-") ?? "rulebench";
  return { name, url: `${origin}/mcp/${encodeURIComponent(packName)}` };
}

interface SetUp {
  /** Where the text goes. */
  readonly step: string;
  readonly text: string;
}

interface Client {
  readonly id: string;
  readonly label: string;
  readonly withKey: (endpoint: Endpoint) => SetUp;
  readonly withSignOn: (endpoint: Endpoint) => SetUp;
}

/** One word of a POSIX shell. */
const quoted = (text: string): string =>
  /^[\w./:%-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

const HEADER = `--header "Authorization: Bearer $${KEY_VARIABLE}"`;
const RUN_WITH_KEY = `Put your key in the environment variable ${KEY_VARIABLE}, and run this.`;
// The user's own settings, since a project's are committed, and the key would be with them.
const ADD = "mcp add --scope user --transport http";

const bearer = (placeholder: string): object => ({ Authorization: `Bearer \${${placeholder}}` });

export const CLIENTS: readonly [Client, ...Client[]] = [
  {
    id: "claude-code",
    label: "Claude Code",
    withKey: ({ name, url }) => ({
      step: RUN_WITH_KEY,
      text: `claude ${ADD} ${name} ${quoted(url)} ${HEADER}`,
    }),
    withSignOn: ({ name, url }) => ({
      step: "Run this. Then type /mcp in Claude Code to sign in.",
      text: `claude ${ADD} ${name} ${quoted(url)}`,
    }),
  },
  {
    id: "gemini-cli",
    label: "Gemini CLI",
    withKey: ({ name, url }) => ({
      step: RUN_WITH_KEY,
      text: `gemini ${ADD} ${HEADER} ${name} ${quoted(url)}`,
    }),
    withSignOn: ({ name, url }) => ({
      step: `Run this. Then type /mcp auth ${name} in Gemini CLI to sign in.`,
      text: `gemini ${ADD} ${name} ${quoted(url)}`,
    }),
  },
  {
    id: "codex",
    label: "Codex",
    withKey: ({ name, url }) => ({
      step: `Run this, and start Codex with your key in the environment variable ${KEY_VARIABLE}.`,
      text: `codex mcp add ${name} --url ${quoted(url)} --bearer-token-env-var ${KEY_VARIABLE}`,
    }),
    withSignOn: ({ name, url }) => ({
      step: "Run these, and sign in when the browser opens.",
      text: `codex mcp add ${name} --url ${quoted(url)}\ncodex mcp login ${name}`,
    }),
  },
  {
    id: "cursor",
    label: "Cursor",
    withKey: ({ name, url }) => ({
      step: `Add this to ~/.cursor/mcp.json, and start Cursor with your key in the environment variable ${KEY_VARIABLE}.`,
      text: formatJson({ mcpServers: { [name]: { url, headers: bearer(`env:${KEY_VARIABLE}`) } } }),
    }),
    withSignOn: ({ name, url }) => ({
      step: "Add this to ~/.cursor/mcp.json. Then sign in from Cursor's list of MCP servers.",
      text: formatJson({ mcpServers: { [name]: { url } } }),
    }),
  },
  {
    id: "vs-code",
    label: "VS Code",
    withKey: ({ name, url }) => ({
      step: "Add this to .vscode/mcp.json. VS Code asks for your key when it first connects.",
      text: formatJson({
        inputs: [{ type: "promptString", id: "rulebench-key", description: "Rulebench key", password: true }],
        servers: { [name]: { type: "http", url, headers: bearer("input:rulebench-key") } },
      }),
    }),
    withSignOn: ({ name, url }) => ({
      step: "Add this to .vscode/mcp.json. VS Code asks you to sign in when it first connects.",
      text: formatJson({ servers: { [name]: { type: "http", url } } }),
    }),
  },
];
