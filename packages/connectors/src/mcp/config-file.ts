import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { type Static, Type } from "@sinclair/typebox";
import { readDocument } from "../documents/read-document.js";
import { ConnectorError, describeFailure, type Outbound } from "../outbound/index.js";
import { assertFits } from "../plugins/assert-fits.js";
import type { StdioServer } from "./connect.js";

/** YAML reads `8080` and `true` as a number and a boolean, but a process gets only text. */
const Word = Type.Unsafe<string | number | boolean>({ type: ["string", "number", "boolean"] });

const Server = Type.Object(
  {
    type: Type.Optional(Type.Unsafe({ enum: ["stdio"] })),
    command: Type.String({ minLength: 1 }),
    args: Type.Optional(Type.Array(Word)),
    env: Type.Optional(Type.Record(Type.String(), Word)),
    cwd: Type.Optional(Type.String()),
  },
  { additionalProperties: false },
);

const ConfigFile = Type.Object({ mcpServers: Type.Record(Type.String(), Server) });

function toStdioServer(server: Static<typeof Server>, folder: string, outbound: Outbound): StdioServer {
  const fill = (word: Static<typeof Word>): string =>
    String(word).replace(/\$\{(\w+)\}/g, (_whole, name: string) => outbound.secret(name));
  return {
    command: server.command,
    args: (server.args ?? []).map(fill),
    env: Object.fromEntries(Object.entries(server.env ?? {}).map(([name, value]) => [name, fill(value)])),
    cwd: resolve(folder, server.cwd ?? "."),
  };
}

/** The operator's stdio servers by name, from a file with `mcpServers` as MCP clients write it. */
export async function readMcpConfig(path: string, outbound: Outbound): Promise<Map<string, StdioServer>> {
  try {
    const config = readDocument(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
    assertFits(ConfigFile, config, "The file");
    const servers = Object.entries((config as Static<typeof ConfigFile>).mcpServers);
    return new Map(servers.map(([name, server]) => [name, toStdioServer(server, dirname(path), outbound)]));
  } catch (error) {
    throw new ConnectorError(`Cannot read the MCP servers in ${path}. ${describeFailure(error)}`);
  }
}
