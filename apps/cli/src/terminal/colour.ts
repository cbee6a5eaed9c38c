import { styleText } from "node:util";

// One style at a time: given a list, Node 20 colours text whatever the stream is.
export type Style = "red" | "green" | "yellow" | "cyan" | "bold" | "dim";

/** Styles text for standard output. Only a terminal gets colour, and `NO_COLOR` turns it off there too. */
export function paint(style: Style, text: string): string {
  return styleText(style, text, { stream: process.stdout });
}
