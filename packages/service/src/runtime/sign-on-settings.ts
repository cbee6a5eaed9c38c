export interface SignOnSettings {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string | undefined;
  /** Left out, it is the first workspace. */
  readonly workspaceId: string | undefined;
  readonly makesMembers: boolean;
  readonly groupsClaim: string | undefined;
  readonly scopes: readonly string[];
  /** What access tokens name, where the provider cannot give them the gateway's address. */
  readonly audience: string | undefined;
}

/** Reads one setting, and reports it if `isValid` refuses it. */
export type ReadText = (
  name: string,
  isValid?: (value: string) => boolean,
  expected?: string,
) => string | undefined;

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);

function isIssuer(text: string): boolean {
  const url = URL.parse(text);
  if (!url || url.search || url.hash || url.pathname.includes("/.well-known/")) return false;
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url.hostname));
}

export function readSignOnSettings(text: ReadText): SignOnSettings | undefined {
  const clientId = text("RULEBENCH_OIDC_CLIENT_ID");
  const issuer = text(
    "RULEBENCH_OIDC_ISSUER",
    isIssuer,
    "the provider's issuer, such as https://login.example.com, without /.well-known/openid-configuration",
  );
  text("RULEBENCH_OIDC_ISSUER", () => !!clientId, "set together with RULEBENCH_OIDC_CLIENT_ID");
  text("RULEBENCH_OIDC_CLIENT_ID", () => !!issuer, "set together with RULEBENCH_OIDC_ISSUER");
  if (!issuer || !clientId) return undefined;
  const makesMembers = text(
    "RULEBENCH_OIDC_CREATE_MEMBERS",
    (value) => /^(true|false)$/i.test(value),
    "true or false",
  );
  const scopes = text(
    "RULEBENCH_OIDC_SCOPES",
    (value) => /^[ !#-[\]-~]+$/.test(value),
    "scopes with spaces between them",
  );
  return {
    // A final slash is easily typed or left out, and must not make everyone a stranger.
    issuer: issuer.replace(/\/$/, ""),
    clientId,
    clientSecret: text("RULEBENCH_OIDC_CLIENT_SECRET"),
    workspaceId: text(
      "RULEBENCH_OIDC_WORKSPACE",
      (value) => /^[\da-f-]{36}$/i.test(value),
      "a workspace's id, which is in GET /api/v1/me",
    )?.toLowerCase(),
    makesMembers: makesMembers?.toLowerCase() === "true",
    groupsClaim: text("RULEBENCH_OIDC_GROUPS_CLAIM"),
    scopes: [...new Set(["openid", ...(scopes ?? "profile email").split(/[ ,]+/)])],
    audience: text("RULEBENCH_OIDC_AUDIENCE"),
  };
}
