import type { FastifyInstance } from "fastify";

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // Mantine and CodeMirror write their styles into the page.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const FOR_DATA = { "x-content-type-options": "nosniff", "cache-control": "no-store" };
const FOR_PAGES = {
  "x-content-type-options": "nosniff",
  "content-security-policy": CONTENT_SECURITY_POLICY,
  "referrer-policy": "no-referrer",
  "cross-origin-opener-policy": "same-origin",
};

export function setHeaders(app: FastifyInstance): void {
  app.addHook("onRequest", (request, reply, done) => {
    reply
      .headers(/^\/(api\/|mcp)/.test(request.url) ? FOR_DATA : FOR_PAGES)
      .header("x-request-id", request.id);
    done();
  });
}
