import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const SCOPES = "openid profile email";

/**
 * A real OpenID provider on loopback, which signs in `provider.person` with no form: `{ sub, name?, email?, groups? }`.
 * Access tokens are as `provider.tokens` says: `{ format, seconds, audience? }`. MCP clients register themselves.
 * Rulebench's own client may come back to any port of this machine.
 */
export async function startOidcProvider() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const people = new Map();
  const result = {
    issuer,
    person: undefined,
    tokens: { format: "jwt", seconds: 600 },
    env: {
      RULEBENCH_OIDC_ISSUER: issuer,
      RULEBENCH_OIDC_CLIENT_ID: "rulebench",
      RULEBENCH_OIDC_CLIENT_SECRET: "the-client-secret",
      RULEBENCH_OIDC_GROUPS_CLAIM: "groups",
    },
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["a-key-for-cookies"] },
    clients: [
      {
        client_id: "rulebench",
        client_secret: "the-client-secret",
        application_type: "native",
        redirect_uris: ["http://127.0.0.1/api/v1/session/sso/callback"],
      },
    ],
    claims: { openid: ["sub"], profile: ["name", "groups"], email: ["email", "email_verified"] },
    findAccount: (_context, accountId) => ({ accountId, claims: () => people.get(accountId) }),
    extraTokenClaims: (_context, { accountId }) => people.get(accountId),
    ttl: {
      AccessToken: () => result.tokens.seconds,
      Grant: 600,
      IdToken: 600,
      Interaction: 600,
      Session: 600,
    },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      introspection: { enabled: true, allowedPolicy: () => true },
      resourceIndicators: {
        useGrantedResource: () => true,
        getResourceServerInfo: (_context, resource) => ({
          scope: SCOPES,
          audience: result.tokens.audience ?? resource,
          accessTokenFormat: result.tokens.format,
        }),
      },
    },
  });
  const handle = provider.callback();
  server.on("request", async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return handle(request, response);
    const { params } = await provider.interactionDetails(request, response);
    if (!result.person) return provider.interactionFinished(request, response, { error: "access_denied" });
    const accountId = result.person.sub;
    people.set(accountId, result.person);
    const grant = new provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(SCOPES);
    if (params.resource) grant.addResourceScope(params.resource, SCOPES);
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return result;
}

/** Follows redirects with cookies. `change(url)` may alter each address first, or give nothing to stop there. */
export function browserWithCookies() {
  const cookies = new Map();
  const cookie = () => [...cookies].map((pair) => pair.join("=")).join("; ");
  async function go(address, change = (url) => url) {
    const url = change(new URL(address));
    if (!url) return { url: address };
    const response = await fetch(url, { redirect: "manual", headers: { cookie: cookie() } });
    for (const line of response.headers.getSetCookie()) cookies.set(...line.split(";")[0].split(/=(.*)/, 2));
    const [text, location] = [await response.text(), response.headers.get("location")];
    return location
      ? go(new URL(location, url).href, change)
      : { url: url.href, status: response.status, text };
  }
  return { go, cookie, cookies };
}

/** The `authProvider` of an MCP client whose user signs in at once. `code` is then what the provider sent back. */
export function signingInClient() {
  const kept = {};
  const redirectUrl = "http://127.0.0.1/editor";
  return {
    kept,
    redirectUrl,
    clientMetadata: { redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void Object.assign(kept, { client }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void Object.assign(kept, { verifier }),
    async redirectToAuthorization(start) {
      const { url } = await browserWithCookies().go(start.href, (next) =>
        next.pathname === "/editor" ? undefined : next,
      );
      kept.code = new URL(url).searchParams.get("code");
    },
  };
}
