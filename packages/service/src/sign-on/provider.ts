import { messageOf } from "@rulebench/policy-core";
import { createRemoteJWKSet, type JWTVerifyGetKey } from "jose";
import * as oidc from "openid-client";
import { ServiceError } from "../requests/index.js";
import { perService, type Service } from "../runtime/index.js";
import type { SignOnSettings } from "../runtime/sign-on-settings.js";

const TIMEOUT_SECONDS = 10;
const DISCOVERY_LASTS_MS = 60 * 60_000;

export interface Provider extends SignOnSettings {
  readonly client: oidc.Configuration;
  /** The issuer as its tokens spell it. */
  readonly exactIssuer: string;
  readonly keys: JWTVerifyGetKey;
}

export function providerIsDown({ log }: Service, error: unknown): ServiceError {
  log.error(
    { reason: messageOf(error), cause: messageOf((error as Error).cause ?? "") },
    "The sign-on provider failed",
  );
  return new ServiceError(
    "unavailable",
    "The sign-on provider cannot be used. Rulebench's log has the cause.",
  );
}

/** HTTP Basic is the standard's default, so a provider that names no other way takes it. */
function clientAuthentication(secret: string | undefined): oidc.ClientAuth {
  if (secret === undefined) return oidc.None();
  return (server, ...request) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes("client_secret_basic") ?? true;
    return (takesBasic ? oidc.ClientSecretBasic(secret) : oidc.ClientSecretPost(secret))(server, ...request);
  };
}

async function discover(settings: SignOnSettings): Promise<Provider> {
  const { issuer, clientId, clientSecret } = settings;
  const address = new URL(`${issuer}/.well-known/openid-configuration`);
  // The settings allow plain HTTP only on this machine.
  const execute = [
    oidc.enableNonRepudiationChecks,
    ...(address.protocol === "http:" ? [oidc.allowInsecureRequests] : []),
  ];
  const client = await oidc.discovery(address, clientId, undefined, clientAuthentication(clientSecret), {
    execute,
    timeout: TIMEOUT_SECONDS,
  });
  const { issuer: exactIssuer, jwks_uri = "" } = client.serverMetadata();
  if (exactIssuer.replace(/\/$/, "") !== issuer)
    throw new Error(`The provider calls itself ${exactIssuer}. Set RULEBENCH_OIDC_ISSUER to that.`);
  return { ...settings, client, exactIssuer, keys: createRemoteJWKSet(new URL(jwks_uri)) };
}

const discoveredOf = perService((): { provider?: Promise<Provider> | undefined; until: number } => ({
  until: 0,
}));

/** Asked on first use, so that a provider that is down stops neither start-up nor keys. */
export async function providerOf(service: Service): Promise<Provider> {
  const { signOn } = service.settings;
  if (!signOn) throw new ServiceError("not_found", "Single sign-on is not set up.");
  const discovered = discoveredOf(service);
  if (!discovered.provider || discovered.until < performance.now()) {
    discovered.until = performance.now() + DISCOVERY_LASTS_MS;
    discovered.provider = discover(signOn).catch((error: unknown) => {
      discovered.provider = undefined;
      throw providerIsDown(service, error);
    });
  }
  return discovered.provider;
}

/** What RFC 9728's metadata says of where a client gets a token. */
export async function describeProvider(service: Service): Promise<object> {
  const { exactIssuer, scopes } = await providerOf(service);
  return {
    authorization_servers: [exactIssuer],
    scopes_supported: scopes,
    bearer_methods_supported: ["header"],
  };
}
