import { errors, jwtVerify } from "jose";
import { tokenIntrospection } from "openid-client";
import { type Caller, ServiceError, withKey } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { callerOfKey, unknownKey } from "../workspaces/index.js";
import { type Claims, personIn } from "./claims.js";
import { callerOfPerson } from "./members.js";
import { type Provider, providerIsDown, providerOf } from "./provider.js";

const JWT = /^eyJ[\w-]+\.[\w-]+\.[\w-]*$/;

const refused = (why: string): ServiceError => new ServiceError("unauthenticated", `This token ${why}.`);

async function verified(service: Service, { keys, exactIssuer }: Provider, token: string): Promise<Claims> {
  try {
    return (await jwtVerify(token, keys, { issuer: exactIssuer, requiredClaims: ["exp"] })).payload;
  } catch (error) {
    if (error instanceof errors.JWTExpired) throw refused("has expired");
    // The keys could not be fetched, which is no fault of the token.
    if (
      !(error instanceof errors.JOSEError) ||
      ["ERR_JOSE_GENERIC", errors.JWKSTimeout.code].includes(error.code)
    )
      throw providerIsDown(service, error);
    throw refused("is not one of the sign-on provider's");
  }
}

async function introspected(
  service: Service,
  { client, exactIssuer }: Provider,
  token: string,
): Promise<Claims> {
  if (!client.serverMetadata().introspection_endpoint) throw unknownKey();
  const claims = await tokenIntrospection(client, token, { token_type_hint: "access_token" }).catch(
    (error: unknown) => {
      throw providerIsDown(service, error);
    },
  );
  if (
    !claims.active ||
    (claims.iss ?? exactIssuer) !== exactIssuer ||
    claims.token_type?.toLowerCase() === "refresh_token"
  )
    throw refused("has expired, or is not one of the sign-on provider's");
  return claims;
}

/**
 * The caller of the hosted gateway, by a key or by one of the provider's access tokens. A token must have been made for
 * one of `addresses`. It goes to nobody but the provider.
 */
export async function callerOfBearer(
  service: Service,
  bearer: string,
  addresses: readonly string[],
): Promise<Caller> {
  const { signOn } = service.settings;
  const isJwt = signOn !== undefined && JWT.test(bearer);
  const byKey = isJwt ? undefined : await callerOfKey(service, bearer);
  if (byKey) return byKey;
  if (!signOn || bearer.startsWith("rbk_")) throw unknownKey();

  const provider = await providerOf(service);
  const claims = await (isJwt ? verified : introspected)(service, provider, bearer);
  const audiences = [claims.aud].flat();
  if (![...addresses, signOn.audience].some((each) => each !== undefined && audiences.includes(each)))
    throw refused(`was not made for ${addresses[0]}`);
  if (claims.cnf !== undefined) throw refused("is bound to a key, and Rulebench takes only bearer tokens");
  const person = personIn(claims, signOn.groupsClaim);
  // An approval of a call with a secret is tied to this, so it should outlast the token.
  const lasting = signOn.clientSecret === undefined ? bearer : `${signOn.clientSecret} ${person.subject}`;
  return withKey(await callerOfPerson(service, signOn, person), lasting);
}
