import { ConnectorError, describeFailure } from "./connector-error.js";
import { type CheckHost, portOf } from "./hosts.js";

export interface OutboundLimits {
  /** For one request, from its start to the last byte of its answer. */
  readonly timeoutMs: number;
  /** For one answer, after decompression. */
  readonly maxBytes: number;
}

interface Hop {
  readonly url: URL;
  readonly method: string;
  readonly headers: Headers;
  readonly body: ArrayBuffer | null;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** Any header may hold a secret, so only these follow a redirect to another origin. */
const PUBLIC_HEADERS = new Set(["accept", "content-type"]);

function readUrl(text: string, base?: URL): URL {
  const url = URL.parse(text, base?.href);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new ConnectorError("The address must be a URL that starts with http:// or https://.");
  }
  if (url.username || url.password) {
    throw new ConnectorError("The address may not hold a user name or password. Name a secret instead.");
  }
  return url;
}

function nextHop(hop: Hop, status: number, location: string): Hop {
  const url = readUrl(location, hop.url);
  const sameOrigin = url.origin === hop.url.origin;
  const headers = new Headers([...hop.headers].filter(([name]) => sameOrigin || PUBLIC_HEADERS.has(name)));
  const becomesGet = status === 303 ? hop.method !== "HEAD" : status < 303 && hop.method === "POST";
  if (!becomesGet) return { ...hop, url, headers };
  headers.delete("content-type");
  return { url, method: "GET", headers, body: null };
}

async function send({ url, ...init }: Hop, signal: AbortSignal): Promise<Response> {
  try {
    return await fetch(url, { ...init, signal, redirect: "manual" });
  } catch (error) {
    signal.throwIfAborted();
    // fetch says only "fetch failed". The cause says why.
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    throw new ConnectorError(
      `Could not reach ${url.host}: ${cause?.code ?? describeFailure(cause ?? error)}.`,
    );
  }
}

function limitSize(response: Response, maxBytes: number, onEnd: () => void): Response {
  if (!response.body) {
    onEnd();
    return response;
  }
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      bytes += chunk.byteLength;
      if (bytes > maxBytes) {
        throw new ConnectorError(`The answer is larger than ${maxBytes.toLocaleString("en")} bytes.`);
      }
      controller.enqueue(chunk);
    },
  });
  // A failure reaches whoever reads the body.
  response.body.pipeTo(counter.writable).then(onEnd, onEnd);
  return Object.defineProperty(new Response(counter.readable, response), "url", { value: response.url });
}

/** A `fetch` that follows redirects itself, so that each hop is checked before anything is sent to it. */
export function createGuardedFetch(checkHost: CheckHost, limits: OutboundLimits): typeof fetch {
  async function follow(first: Hop, mode: Request["redirect"], signal: AbortSignal): Promise<Response> {
    let hop = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      checkHost(hop.url.hostname, portOf(hop.url));
      const response = await send(hop, signal);
      const location = REDIRECTS.has(response.status) ? response.headers.get("location") : null;
      if (location === null || mode === "manual") return response;
      await response.body?.cancel();
      if (mode === "error") throw new ConnectorError(`${hop.url.host} answered with a redirect.`);
      hop = nextHop(hop, response.status, location);
    }
    throw new ConnectorError(`${first.url.host} redirected more than ${MAX_REDIRECTS} times.`);
  }

  return async (input, init) => {
    const url = readUrl(input instanceof Request ? input.url : String(input));
    const request = new Request(input, init);
    const body = request.body ? await request.arrayBuffer() : null;
    const deadline = new AbortController();
    const timer = setTimeout(() => {
      deadline.abort(new ConnectorError(`${url.host} did not answer within ${limits.timeoutMs / 1000} s.`));
    }, limits.timeoutMs).unref();
    const signal = AbortSignal.any([deadline.signal, init?.signal ?? request.signal]);
    try {
      const hop = { url, method: request.method, headers: request.headers, body };
      return limitSize(await follow(hop, request.redirect, signal), limits.maxBytes, () =>
        clearTimeout(timer),
      );
    } catch (error) {
      clearTimeout(timer);
      throw error;
    }
  };
}
