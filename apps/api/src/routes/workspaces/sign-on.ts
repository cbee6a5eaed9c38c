import { type Attempt, finishSignOn, type Service, ServiceError, startSignOn } from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Routes } from "../../http/api.js";
import { cookieOf, sessionOf, setCookie, setSession } from "../../http/session.js";
import { ownAddress } from "../../operating/address.js";

const PATH = "/api/v1/session/sso";
const ATTEMPT = { name: "rulebench_sign_on", path: PATH, sameSite: "lax" } as const;
/** A cookie, since text in an address could be anybody's. */
const PROBLEM = { name: "rulebench_sign_on_problem", path: PATH, sameSite: "strict" } as const;

const tags = ["Sign-in"];
const config = { permission: "public" } as const;
const redirects = { 302: Type.Null({ description: "Sends the browser on." }) };

function attemptOf(request: FastifyRequest): (Attempt & { next?: string }) | undefined {
  const kept = Object.fromEntries(new URLSearchParams(cookieOf(request, ATTEMPT.name)));
  const { state, nonce, verifier, session, links, next } = kept;
  return state && nonce && verifier
    ? { state, nonce, verifier, session, links: links === "true", next }
    : undefined;
}

/** A browser is shown why on the sign-in page. */
function showProblem(service: Service, reply: FastifyReply, error: unknown): FastifyReply {
  if (!(error instanceof ServiceError) || !reply.request.headers.accept?.includes("text/html")) throw error;
  setCookie(service, reply, { ...PROBLEM, value: error.message, seconds: 60 });
  return reply.redirect("/sign-in");
}

export const signOnRoutes: Routes = (api, service) => {
  const callbackOf = (request: FastifyRequest): string =>
    `${ownAddress(service.settings, request)}${PATH}/callback`;

  api.get(
    "/session/sso",
    {
      config,
      schema: {
        tags,
        summary: "Whether there is single sign-on, and why this browser's last try failed",
        response: { 200: Type.Object({ enabled: Type.Boolean(), problem: Type.Optional(Type.String()) }) },
      },
    },
    async (request, reply) => {
      const problem = cookieOf(request, PROBLEM.name);
      if (problem) setCookie(service, reply, PROBLEM);
      return { enabled: service.settings.signOn !== undefined, problem };
    },
  );

  api.get(
    "/session/sso/start",
    {
      config,
      schema: {
        tags,
        summary: "Send a browser to the single sign-on provider",
        querystring: Type.Object({
          next: Type.Optional(Type.String({ maxLength: 1000, description: "The page to come back to." })),
          link: Type.Optional(
            Type.Boolean({ description: "Links the member who is signed in to their account there." }),
          ),
        }),
        response: redirects,
      },
    },
    async (request, reply) => {
      // The provider sends the browser back to our own address, so its cookie must be set there, not at another name for it.
      const own = new URL(request.url, ownAddress(service.settings, request));
      if (!service.settings.publicUrl && request.host !== own.host && !own.searchParams.has("moved")) {
        own.searchParams.set("moved", "");
        return reply.redirect(own.href);
      }
      try {
        const from = { session: sessionOf(request), links: request.query.link };
        const { url, attempt } = await startSignOn(service, callbackOf(request), from);
        const kept = Object.entries({ ...attempt, next: request.query.next }).filter(([, value]) => value);
        setCookie(service, reply, {
          ...ATTEMPT,
          value: String(new URLSearchParams(kept as string[][])),
          seconds: 600,
        });
        return reply.redirect(url);
      } catch (error) {
        return showProblem(service, reply, error);
      }
    },
  );

  api.get(
    "/session/sso/callback",
    { config, schema: { tags, summary: "Where the provider sends a browser back", response: redirects } },
    async (request, reply) => {
      const attempt = attemptOf(request);
      setCookie(service, reply, ATTEMPT);
      try {
        const returnedTo = new URL(new URL(request.url, "http://own").search, callbackOf(request));
        setSession(service, reply, await finishSignOn(service, returnedTo, attempt));
        // Only a page of our own, whatever `next` says.
        const { pathname = "", search = "" } = URL.parse(attempt?.next ?? "/", returnedTo.origin) ?? {};
        return reply.redirect(`${returnedTo.origin}/${pathname.replace(/^\//, "")}${search}`);
      } catch (error) {
        return showProblem(service, reply, error);
      }
    },
  );
};
