import type { OutgoingHttpHeaders } from "node:http";
import type { HttpReply } from "@rulebench/gateway";
import type { FastifyReply } from "fastify";

/** Shorter than a proxy's usual limit on a silent request. */
const KEEP_ALIVE_MS = 15_000;

interface McpReply {
  send(text: string): void;
  end(reply: HttpReply): FastifyReply;
  /** Whether the status has been sent. */
  isStream(): boolean;
}

/** A reply is plain JSON, unless something must be sent ahead of it. Then it becomes a stream of events. */
export function mcpReply(reply: FastifyReply): McpReply {
  const { raw } = reply;
  const takesEvents = /text\/event-stream|\*\/\*/.test(reply.request.headers.accept ?? "*/*");

  function write(text: string): void {
    if (!takesEvents || raw.writableEnded) return;
    if (!raw.headersSent) {
      reply.hijack().headers({ "content-type": "text/event-stream", "x-accel-buffering": "no" });
      raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
    }
    raw.write(text);
  }
  const send = (text: string): void => write(`event: message\ndata: ${text}\n\n`);
  const keepAlive = setInterval(() => write(":\n\n"), KEEP_ALIVE_MS);
  raw.once("close", () => clearInterval(keepAlive));

  return {
    send,
    isStream: () => raw.headersSent,
    end({ status, headers = {}, text }) {
      if (status === 200 && text === undefined) write(":\n\n");
      if (!raw.headersSent) return reply.code(status).headers(headers).type("application/json").send(text);
      if (text !== undefined) send(text);
      raw.end();
      return reply;
    },
  };
}
