import createFetchClient, { type Client as FetchClient } from "openapi-fetch";
import { ApiError } from "./errors.js";
import type { paths } from "./openapi.js";

export interface ClientOptions {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  /** Left out in a browser that is signed in. */
  readonly key?: string;
  readonly fetch?: (request: Request) => Promise<Response>;
}

export type Client = FetchClient<paths>;

/**
 * A client whose paths, bodies and replies are typed from the OpenAPI document.
 *
 * @example
 * const client = createClient({ url, key });
 * const { policy, revision } = await unwrap(client.GET("/api/v1/tool-rules"));
 */
export function createClient({ url, key, fetch }: ClientOptions): Client {
  const client = createFetchClient<paths>({
    baseUrl: url.replace(/\/+$/, ""),
    headers: key === undefined ? {} : { authorization: `Bearer ${key}` },
    ...(fetch && { fetch }),
  });
  client.use({
    onError({ error, request }) {
      if (request.signal.aborted) return undefined;
      const { message, cause } = error as Error & { cause?: { message?: string; code?: string } };
      const reason = cause?.message || cause?.code || message;
      return new ApiError(0, {
        code: "unreachable",
        message: `Rulebench at ${new URL(request.url).origin} cannot be reached: ${reason}`,
      });
    },
  });
  return client;
}
