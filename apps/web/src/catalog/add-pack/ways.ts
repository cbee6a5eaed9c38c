import {
  FileCode,
  FileJson,
  Globe,
  List,
  type LucideIcon,
  Network,
  Puzzle,
  Server,
  Terminal,
} from "lucide-react";
import type { ToolFileFormat } from "../import/tool-file-input.js";
import type { Connection } from "../queries.js";

export interface Way {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly icon: LucideIcon;
  /** What its form starts with. */
  readonly connection: Connection;
  readonly file?: ToolFileFormat;
}

export const WAYS: readonly Way[] = [
  {
    id: "mcp-http",
    title: "MCP server over HTTP",
    description: "Connect to a streamable HTTP server, and read its tools.",
    icon: Server,
    connection: { kind: "mcp_http", url: "" },
  },
  {
    id: "mcp-stdio",
    title: "MCP server over stdio",
    description: "Start one of the programs that the operator has listed.",
    icon: Terminal,
    connection: { kind: "mcp_stdio", server: "" },
  },
  {
    id: "tool-list",
    title: "Saved tool list",
    description: "Import tools that run elsewhere, for rules and mocks.",
    icon: FileJson,
    connection: { kind: "listed" },
    file: "tool_list",
  },
  {
    id: "by-hand",
    title: "Tools by hand",
    description: "Describe tools that run elsewhere, one at a time.",
    icon: List,
    connection: { kind: "listed" },
  },
  {
    id: "openapi",
    title: "Custom APIs from OpenAPI",
    description: "Turn each operation of an HTTP API into a tool.",
    icon: FileCode,
    connection: { kind: "custom_api", base_url: "" },
    file: "openapi",
  },
  {
    id: "custom-api",
    title: "Custom APIs by hand",
    description: "Give each tool a method, a path and its parameters.",
    icon: Globe,
    connection: { kind: "custom_api", base_url: "" },
  },
  {
    id: "plugin",
    title: "Plugin",
    description: "A SQL reader, a table, documents, a form and more.",
    icon: Puzzle,
    connection: { kind: "plugin", plugin: "", config: {} },
  },
  {
    id: "a2a",
    title: "A2A agent",
    description: "Use an outside agent as one tool, described by its card.",
    icon: Network,
    connection: { kind: "a2a", url: "" },
  },
];
