export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)) || "It failed without saying why.";

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}… (${text.length - length} more characters)` : text;
