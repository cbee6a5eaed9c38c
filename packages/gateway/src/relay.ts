import { randomUUID } from "node:crypto";
import {
  dig,
  type Gate,
  type GivenCall,
  isObject,
  type JsonObject,
  printable,
  traceparentIn,
} from "@rulebench/policy-core";
import { holdCalls } from "./held-calls.js";
import { hostNameIn, isStateless, metaField, type Send, type ToolCallRequest } from "./json-rpc.js";
import { trackPausedCalls } from "./paused-calls.js";
import { canAsk, openQuestions } from "./questions.js";
import { trackRunningCalls } from "./running-calls.js";
import { type Screened, screen, unreadable } from "./screening.js";
import { watchServerName } from "./server-name.js";
import { withheldReply } from "./settling.js";
import { isToolList, type ListOptions, listToShow } from "./tool-lists.js";

export interface RelayOptions<User> extends ListOptions {
  /** A gate with no approver, since the relay puts an `ask` to the client's user. */
  readonly gate: Gate<User>;
  /** Who calls. Without a `pack` it is the name that the server reports, and without a `session` the connection. */
  readonly caller: Pick<GivenCall<User>, "user" | "agent" | "pack" | "session">;
  /** False shows no prompt: an `ask` goes to the service's inbox, or is refused. */
  readonly ask?: boolean;
  /** Each is given one message, as JSON text. */
  toClient(text: string): void;
  toServer(text: string): unknown;
  log?(message: string): void;
}

export interface Relay {
  /** Takes one message as JSON text. It resolves once the server has taken what is passed straight on. */
  fromClient(text: string): Promise<void>;
  /** Tells the client why the transport could not read a message, such as "it is not UTF-8". */
  unreadableFromClient(cause: string): void;
  fromServer(text: string): void;
  /** The client will say no more. Resolves once no call is held back. */
  clientLeft(): Promise<void>;
  /** The server will say no more, so what it was running has failed. Resolves once every call is settled. */
  serverLeft(): Promise<void>;
}

/**
 * Carries MCP messages between a client and a server, each as it was written. A call goes on only once the gate has
 * admitted it, and its result only once the gate has settled it.
 */
export function createRelay<User>(options: RelayOptions<User>): Relay {
  const { gate, caller, ask = true, toServer, log = () => {} } = options;
  const toClient: Send = (message) => options.toClient(JSON.stringify(message));
  const serverName = watchServerName((message) => void toServer(JSON.stringify(message)));
  const questions = openQuestions(toClient);
  const paused = trackPausedCalls();
  const running = trackRunningCalls(paused);
  const settling = new Set<Promise<unknown>>();
  const session = caller.session ?? randomUUID();
  let handshake: unknown;
  let listingClient: unknown;

  /** What the client said of itself: in the request or, up to revision 2025-11-25, in its handshake. */
  const ofClient = (request: ToolCallRequest, field: string, inHandshake: string = field): unknown =>
    isStateless(request) ? metaField(request.params, field) : dig(handshake, inHandshake);

  const held = holdCalls({
    async admit(request, how) {
      return gate.admit(
        {
          ...caller,
          tool: request.name,
          pack: caller.pack ?? (await serverName.get(request)),
          source: "mcp",
          params: request.arguments,
          session,
          traceparent: traceparentIn(dig(request.params, "_meta", "traceparent")),
          origin: {
            host: hostNameIn(ofClient(request, "clientInfo")),
            session_is_connection: caller.session === undefined || undefined,
          },
        },
        how,
      );
    },
    canAsk: (request) => ask && canAsk(ofClient(request, "clientCapabilities", "capabilities")),
    person: typeof caller.user === "string" ? caller.user : (dig(caller.user, "id") as string | undefined),
    questions,
    paused,
    running,
    toClient,
    forward: (text) => void toServer(text),
    log,
  });

  function track(work: Promise<unknown> | undefined): void {
    if (!work) return;
    const tracked = work.catch((error: Error) => log(error.message)).finally(() => settling.delete(tracked));
    settling.add(tracked);
  }

  /** Takes note of a message from the client, and says whether it was meant for us alone. */
  function isForUs(message: JsonObject): boolean {
    const { method, params } = message;
    if (method === undefined) return questions.sawResponse(message);
    if (method === "notifications/cancelled") {
      track(running.cancel(dig(params, "requestId")));
      return held.cancel(dig(params, "requestId"));
    }
    if (method === "initialize") handshake = params;
    if (method === "tools/list")
      listingClient = metaField(params, "clientInfo") ?? dig(handshake, "clientInfo");
    serverName.sawRequest(message);
    running.sawRequest(message);
    return false;
  }

  async function take(screened: Screened): Promise<void> {
    if (screened.kind === "call") held.receive(screened.request);
    else if (screened.kind === "rejected") {
      log(printable(screened.problem));
      if (screened.reply) toClient(screened.reply);
    } else if (screened.kind === "other" && screened.messages.map(isForUs).includes(false)) {
      await toServer(screened.text);
    }
  }

  function listed(response: JsonObject, text: string): Promise<string> | undefined {
    if (!isToolList(response)) return undefined;
    const { redactedTargets, hiddenTools } = options;
    const pack = caller.pack ?? serverName.known();
    return listToShow(response, text, {
      redactedTargets,
      hiddenTools,
      pack,
      host: hostNameIn(listingClient),
    });
  }

  function fromServer(text: string): void {
    const message = parsed(text);
    if (Array.isArray(message) && message.some((each) => isResponse(each) && running.has(each.id))) {
      for (const each of message) fromServer(JSON.stringify(each));
      return;
    }
    if (isResponse(message) && serverName.sawResponse(message)) return;
    const settled = isResponse(message)
      ? (running.sawResponse(message, text) ?? listed(message, text))
      : undefined;
    if (!settled) {
      options.toClient(text);
      return;
    }
    const withhold = ({ message: cause }: Error): void => toClient(withheldReply(dig(message, "id"), cause));
    track(settled.then((shown) => shown && options.toClient(shown), withhold));
  }

  return {
    fromClient: (text) => take(screen(text)),
    unreadableFromClient: (cause) => void take(unreadable(cause)),
    fromServer,
    clientLeft: held.clientLeft,
    async serverLeft() {
      track(running.failAll("The server stopped before it answered."));
      await Promise.all(settling);
    },
  };
}

const isResponse = (message: unknown): message is JsonObject =>
  isObject(message) && message.method === undefined;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
