// What the hosted gateway needs of whoever holds the tools, the rules and the caller's identity.
import type { Admission, JsonObject, ToolCall } from "@rulebench/policy-core";

export interface HostedTool {
  /** As the client calls it. */
  readonly name: string;
  readonly title?: string | undefined;
  readonly description: string;
  readonly input_schema: JsonObject;
  readonly output_schema?: JsonObject | undefined;
  readonly annotations?: JsonObject | undefined;
}

export type AskedCall = Pick<ToolCall, "params" | "session" | "origin" | "traceparent"> & {
  readonly name: string;
};

export type Ran =
  { readonly result: JsonObject } | { readonly status: "failed" | "not_run"; readonly error: string };

export interface HostedCall {
  admit(how: { requestApproval: boolean; waitSignal: AbortSignal }): Promise<Admission>;
  /** Takes up this call from an earlier request, unless it has been answered or the rules have changed. */
  resume(id: string): Promise<Admission | undefined>;
  run(how: { signal: AbortSignal; onProgress?: ((progress: JsonObject) => void) | undefined }): Promise<Ran>;
}

/** One caller's messages from one request to another, which another process may be serving. Each is read once. */
export interface Notes {
  leave(address: string, text: string, lastsMs: number): Promise<void>;
  take(address: string): Promise<string | undefined>;
  /** Gives a function that ends the watch. */
  watch(address: string, onNote: (text: string) => void): () => void;
}

export interface Host {
  readonly serverInfo: { readonly name: string; readonly version: string };
  /** The caller's id. */
  readonly person: string;
  readonly notes: Notes;
  /** `host` is the name that the client gives itself. */
  listTools(host: string): Promise<readonly HostedTool[]>;
  /** Undefined if the caller has no such tool. */
  openCall(call: AskedCall): Promise<HostedCall | undefined>;
}

/** One POST. Header names are in lower case. */
export interface Exchange {
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: string;
  /** Aborts when the client closes the connection. */
  readonly left: AbortSignal;
  /** Sends a message ahead of the reply, which must then be a stream of events. */
  send(text: string): void;
}

export interface HttpReply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** A JSON-RPC message. A cancelled call has none. */
  readonly text?: string;
}
