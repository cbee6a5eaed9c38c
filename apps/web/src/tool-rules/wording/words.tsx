import type { ReactNode } from "react";
import type { Phrase } from "./sentence.js";

const NAME = { color: "var(--mantine-color-text)" };

/** A phrase in dimmed text, with its names at full strength. */
export function Words({ phrase }: { phrase: Phrase }): ReactNode {
  return (
    <span style={{ color: "var(--mantine-color-dimmed)", overflowWrap: "anywhere" }}>
      {phrase.map((part, index) =>
        typeof part === "string" ? (
          part
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a phrase have no identity
          <span key={index} style={NAME}>
            {part.name}
          </span>
        ),
      )}
    </span>
  );
}
