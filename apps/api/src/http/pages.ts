import { existsSync } from "node:fs";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import { ServiceError } from "@rulebench/service";
import type { FastifyInstance } from "fastify";

/** Serves the built web app. Any address that a browser navigates to, outside the API, is one of its pages. */
export async function servePages(app: FastifyInstance, folder: string): Promise<void> {
  const isBuilt = existsSync(join(folder, "index.html"));
  if (isBuilt) await app.register(fastifyStatic, { root: folder });

  app.setNotFoundHandler(({ method, url }, reply) => {
    const [path] = url.split("?");
    const isPage = (method === "GET" || method === "HEAD") && !/^\/(api|assets|mcp|\.well-known)\//.test(url);
    if (isBuilt && isPage) return reply.sendFile("index.html");
    throw new ServiceError(
      "not_found",
      `There is no route ${method} ${path}. The routes are listed at /docs.`,
    );
  });
}
