import { randomUUID } from "node:crypto";
import { dig, type JsonObject } from "@rulebench/policy-core";
import { isStateless, metaField, type Send, type ToolCallRequest } from "./json-rpc.js";

const WAIT_MS = 30_000;

export interface ServerName {
  sawRequest(message: JsonObject): void;
  /** Whether the response was to a request of ours, which the client must not see. */
  sawResponse(message: JsonObject): boolean;
  /** The name that the server first reported. Rejects if it reports none. */
  get(request: ToolCallRequest): Promise<string>;
  known(): string | undefined;
}

/** Learns what the server calls itself, from the handshake or, where there is none, by asking. */
export function watchServerName(toServer: Send): ServerName {
  const ownId = `rulebench-${randomUUID()}`;
  let name: string | undefined;
  let awaited: { readonly id: unknown; readonly answered: Promise<void>; done(): void } | undefined;

  function awaitAnswer(id: unknown): void {
    let done = (): void => {};
    const answered = new Promise<void>((resolve) => {
      done = resolve;
      setTimeout(resolve, WAIT_MS).unref();
    });
    awaited = { id, answered, done };
  }

  return {
    known: () => name,

    sawRequest({ method, id }) {
      if (method === "initialize") awaitAnswer(id);
    },

    sawResponse({ id, result }) {
      const handshake = id === awaited?.id;
      const info = metaField(result, "serverInfo") ?? (handshake ? dig(result, "serverInfo") : undefined);
      const reported = dig(info, "name");
      if (typeof reported === "string" && reported.trim() !== "") name ??= reported;
      if (handshake) {
        awaited?.done();
        awaited = undefined;
      }
      return id === ownId;
    },

    async get(request) {
      if (name === undefined && !awaited && isStateless(request)) {
        const { progressToken: _theirs, ..._meta } = request.params._meta as JsonObject;
        awaitAnswer(ownId);
        toServer({ jsonrpc: "2.0", id: ownId, method: "server/discover", params: { _meta } });
      }
      if (name === undefined) await awaited?.answered;
      if (name !== undefined) return name;
      throw new Error(
        "The server has not reported its name, which is the call's pack. Send initialize first, or start the gateway with --pack.",
      );
    },
  };
}
