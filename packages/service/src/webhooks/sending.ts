import { ConnectorError, describeFailure, type Outbound, portOf } from "@rulebench/connectors";
import { Webhook as Signer } from "standardwebhooks";

const TIMEOUT_SECONDS = 10;
const GONE = 410;

export interface Failure {
  /** It names no more of the address than its host, and nothing that the receiver wrote. */
  readonly error: string;
  /** Trying again would not help. */
  readonly isFinal?: boolean;
}

export function whyUnreachable(outbound: Outbound, address: string): string | undefined {
  const url = new URL(address);
  try {
    outbound.checkHost(url.hostname, portOf(url));
    return undefined;
  } catch (error) {
    return describeFailure(error);
  }
}

/** One attempt, signed as Standard Webhooks says. Resolves to undefined if the receiver took it. */
export async function send(
  outbound: Outbound,
  { url, secret }: { url: string; secret: string },
  { id, body, signal }: { id: string; body: string; signal?: AbortSignal },
): Promise<Failure | undefined> {
  const refusal = whyUnreachable(outbound, url);
  if (refusal) return { error: refusal, isFinal: true };

  const { host } = new URL(url);
  const now = new Date();
  const timeUp = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    const response = await outbound.fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
        "webhook-signature": new Signer(secret).sign(id, now, body),
      },
      body,
      // Followed, most redirects would turn it into a GET with no body, which would look delivered.
      redirect: "error",
      signal: signal ? AbortSignal.any([timeUp, signal]) : timeUp,
    });
    await response.body?.cancel().catch(() => {});
    if (response.ok) return undefined;
    return { error: `${host} answered with status ${response.status}.`, isFinal: response.status === GONE };
  } catch (error) {
    if (timeUp.aborted) return { error: `${host} did not answer within ${TIMEOUT_SECONDS} s.` };
    return { error: error instanceof ConnectorError ? error.message : `The request to ${host} was cut off.` };
  }
}
