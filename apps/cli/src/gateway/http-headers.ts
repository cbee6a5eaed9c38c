import { isObject } from "@rulebench/policy-core";
import { InputError } from "../exit.js";

/** A JSON-RPC message, as far as the transport reads it. */
export interface Message {
  readonly id?: unknown;
  readonly method?: string;
  readonly params?: {
    readonly name?: string;
    readonly uri?: string;
    readonly taskId?: string;
    readonly requestId?: unknown;
    readonly arguments?: unknown;
    readonly _meta?: Record<string, unknown>;
  };
  readonly result?: { readonly protocolVersion?: string; readonly tools?: unknown };
}

/** Reads `--header` values. `${NAME}` is a variable, which keeps a secret out of the list of processes. */
export function givenHeaders(lines: readonly string[]): Headers {
  const headers = new Headers();
  for (const line of lines) {
    const filled = line.replace(/\$\{(\w+)\}/g, (_all, name: string) => {
      const value = process.env[name];
      if (!value) throw new InputError(`A --header names the variable ${name}, which is not set.`);
      return value.trim();
    });
    const [, name, value] = /^\s*([\w-]+)\s*:([ -~]*)$/.exec(filled) ?? [];
    if (!name || value === undefined) throw new InputError('Write each --header as "Name: value", in ASCII.');
    headers.append(name, value);
  }
  return headers;
}

export const statelessRevision = ({ params }: Message): unknown =>
  params?._meta?.["io.modelcontextprotocol/protocolVersion"];

const encoded = (text: string): string =>
  /^(?!=\?base64\?)[!-~]([ -~]*[!-~])?$/.test(text)
    ? text
    : `=?base64?${Buffer.from(text).toString("base64")}?=`;

/** The arguments that a tool's schema marks with `x-mcp-header`. */
function markedArguments(schema: unknown, value: unknown): [string, string][] {
  if (!isObject(schema) || value === undefined || value === null) return [];
  const name = schema["x-mcp-header"];
  if (!isObject(value))
    return typeof name === "string" ? [[`mcp-param-${name}`, encoded(String(value))]] : [];
  const { properties } = schema;
  return isObject(properties)
    ? Object.keys(properties).flatMap((key) => markedArguments(properties[key], value[key]))
    : [];
}

/** What revision 2026-07-28 has a request repeat in its headers. */
export function statelessHeaders(message: Message, inputSchema: unknown): [string, string][] {
  const { method = "", params } = message;
  const name = params?.uri ?? params?.name ?? params?.taskId;
  return [
    ["mcp-protocol-version", String(statelessRevision(message))],
    ["mcp-method", method],
    ...(name === undefined ? [] : [["mcp-name", encoded(String(name))] as [string, string]]),
    ...(method === "tools/call" ? markedArguments(inputSchema, params?.arguments) : []),
  ];
}
