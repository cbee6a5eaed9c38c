import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { TypeBoxTypeProvider } from "@fastify/type-provider-typebox";
import type { Caller, Service } from "@rulebench/service";
import type { FastifyBaseLogger, FastifyInstance, FastifyReply } from "fastify";

export type Permission = "public" | "any" | "member" | "admin_or_service" | "admin";

/** What a file of routes is given. Its paths sit under /api/v1. */
export type Api = FastifyInstance<
  Server,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  TypeBoxTypeProvider
>;

declare module "fastify" {
  interface FastifyContextConfig {
    /** Who may call the route. One that does not say fails at start-up. */
    permission?: Permission;
    /** It is not a GET, and yet changes no rule, person or setting, so a read-only key may call it. */
    previews?: boolean;
    /** Counts against the caller's limit of model requests. */
    modelBacked?: boolean;
    /**
     * Keys of the body whose text is taken as it is. Elsewhere U+0000 and lone surrogates are refused,
     * since a text column cannot hold them.
     */
    anyText?: readonly string[];
    /** The body is passed on, so a whole number that parsing would round is refused. */
    exactNumbers?: boolean;
  }

  interface FastifyRequest {
    /** Set on every route that is not public. */
    caller: Caller;
  }
}

/** Aborts when the client goes away before its reply, so that slow work for it can stop. */
export function signalOf(reply: FastifyReply): AbortSignal {
  const controller = new AbortController();
  const abortIfUnanswered = (): void => {
    if (!reply.raw.writableEnded) controller.abort(new DOMException("The client went away.", "AbortError"));
  };
  if (reply.raw.destroyed) abortIfUnanswered();
  else reply.raw.once("close", abortIfUnanswered);
  return controller.signal;
}

export type Routes = (api: Api, service: Service) => void;
