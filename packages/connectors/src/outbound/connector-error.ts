/** A connection was refused or failed. Its message is written for the person who set the connection up. */
export class ConnectorError extends Error {
  override readonly name = "ConnectorError";
}

const LONGEST_MESSAGE = 2000;

/** What went wrong, in a bounded line: the far end chooses much of the text. */
export function describeFailure(error: unknown, hideSecrets = (text: string): string => text): string {
  // Hiding comes first, since half of a secret would no longer be recognised.
  const message = hideSecrets(error instanceof Error ? error.message : String(error));
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
}
