import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * An HTTP server on a free loopback port that keeps each request it gets.
 * `answer(request, response, body)` may write the response itself, or return a value to send as JSON.
 */
export async function startLoopbackServer(answer = () => ({ ok: true })) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ method: request.method, url: request.url, headers: request.headers, body });
    const value = await answer(request, response, body);
    if (value === undefined || value === response) return;
    response.setHeader("content-type", "application/json").end(JSON.stringify(value));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { host, url: `http://${host}`, requests, close };
}

/** The same, closed when the running test ends. */
export async function loopbackServer(answer) {
  const server = await startLoopbackServer(answer);
  onTestFinished(server.close);
  return server;
}
