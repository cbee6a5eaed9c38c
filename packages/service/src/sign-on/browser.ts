import { messageOf } from "@rulebench/policy-core";
import * as oidc from "openid-client";
import { ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { callersOfSession, joinSession } from "../workspaces/index.js";
import { type Claims, personIn } from "./claims.js";
import { callerOfPerson, linkMember, signOnWorkspace } from "./members.js";
import { type Provider, providerOf } from "./provider.js";

/** Someone whom the provider has shut out keeps a browser's sign-in for at most this long. */
const SIGN_IN_LASTS_MS = 12 * 60 * 60_000;

/** What the browser keeps while it is at the provider. */
export interface Attempt {
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
  /** Its sign-ins so far, whose own cookie is not sent on the way back from another site. */
  readonly session?: string | undefined;
  /** Links the member who is signed in to whoever signs in at the provider. */
  readonly links?: boolean | undefined;
}

/** Gives the address at the provider to send the browser to. */
export async function startSignOn(
  service: Service,
  redirectUri: string,
  from: Pick<Attempt, "session" | "links">,
): Promise<{ url: string; attempt: Attempt }> {
  const { client, scopes } = await providerOf(service);
  const attempt = {
    ...from,
    state: oidc.randomState(),
    nonce: oidc.randomNonce(),
    verifier: oidc.randomPKCECodeVerifier(),
  };
  const url = oidc.buildAuthorizationUrl(client, {
    redirect_uri: redirectUri,
    scope: scopes.join(" "),
    state: attempt.state,
    nonce: attempt.nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(attempt.verifier),
    code_challenge_method: "S256",
  });
  return { url: url.href, attempt };
}

async function claimsFrom(
  { client, groupsClaim }: Provider,
  returnedTo: URL,
  attempt: Attempt,
): Promise<Claims> {
  const tokens = await oidc.authorizationCodeGrant(client, returnedTo, {
    expectedState: attempt.state,
    expectedNonce: attempt.nonce,
    pkceCodeVerifier: attempt.verifier,
    idTokenExpected: true,
  });
  const claims = tokens.claims() as oidc.IDToken;
  // Many providers keep all but the subject out of the ID token.
  const isWhole = claims.name !== undefined && (groupsClaim === undefined || groupsClaim in claims);
  if (isWhole || !client.serverMetadata().userinfo_endpoint) return claims;
  return { ...(await oidc.fetchUserInfo(client, tokens.access_token, claims.sub)), ...claims };
}

/** Takes the address that the provider sent the browser back to, and gives the browser's new session token. */
export async function finishSignOn(
  service: Service,
  returnedTo: URL,
  attempt: Attempt | undefined,
): Promise<string> {
  const provider = await providerOf(service);
  if (!attempt)
    throw new ServiceError(
      "unauthenticated",
      "This sign-in was started in another browser, or took too long. Try again.",
    );
  const claims = await claimsFrom(provider, returnedTo, attempt).catch((error: Error) => {
    const code = (error as { error?: string }).error;
    service.log.warn(
      { reason: error.message, cause: code ?? messageOf(error.cause ?? "") },
      "A sign-on was refused",
    );
    throw new ServiceError(
      "unauthenticated",
      code === "access_denied"
        ? "The provider did not let you in."
        : "The provider's answer was not accepted. Rulebench's log has the cause.",
    );
  });
  const person = personIn(claims, provider.groupsClaim);
  if (attempt.links) {
    const workspaceId = await signOnWorkspace(service);
    const own = (await callersOfSession(service, attempt.session ?? "")).find(
      ({ workspace_id }) => workspace_id === workspaceId,
    );
    if (!own)
      throw new ServiceError(
        "unauthenticated",
        "Sign in to the workspace that has single sign-on before you link an account.",
      );
    await linkMember(service, own, person);
  }
  // Here we have seen every claim, and providers leave an empty list out.
  const groups = person.groups ?? (provider.groupsClaim === undefined ? undefined : []);
  const caller = await callerOfPerson(service, provider, { ...person, groups });
  return joinSession(service, caller, attempt.session, Date.now() + SIGN_IN_LASTS_MS);
}
