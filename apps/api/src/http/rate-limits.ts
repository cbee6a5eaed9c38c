import rateLimit from "@fastify/rate-limit";
import { type Service, ServiceError } from "@rulebench/service";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Api } from "./api.js";

const SIGN_INS_PER_MINUTE = 300;

type Limiter = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** Limits model-backed routes together, per key, and public ones per address. Each process counts alone. */
export async function limitRates(api: Api, service: Service): Promise<void> {
  await api.register(rateLimit, { global: false });

  function limiter(what: string, max: number, keyGenerator: (request: FastifyRequest) => string): Limiter {
    const count = api.createRateLimit({ max, timeWindow: 60_000, keyGenerator });
    return async (request, reply) => {
      const usage = await count(request);
      if (usage.isAllowed || !usage.isExceeded) return;
      reply.header("retry-after", usage.ttlInSeconds);
      throw new ServiceError(
        "rate_limited",
        `The limit is ${max} ${what} a minute. Try again in ${usage.ttlInSeconds} s.`,
      );
    };
  }

  const limitModel = limiter(
    "model requests",
    service.settings.modelRequestsPerMinute,
    ({ caller }) => caller.key_id ?? `${caller.workspace_id} ${caller.id}`,
  );
  const limitSignIn = limiter("sign-ins", SIGN_INS_PER_MINUTE, ({ ip }) => ip);

  api.addHook("onRoute", (route) => {
    const isSignIn = route.config?.permission === "public" && route.method === "POST";
    const limit = route.config?.modelBacked ? limitModel : isSignIn ? limitSignIn : undefined;
    if (limit) route.onRequest = [...[route.onRequest ?? []].flat(), limit];
  });
}
