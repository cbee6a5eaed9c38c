import type { ReactNode } from "react";
import { Wrappable } from "../../ui/index.js";
import type { Phrase } from "./sentence.js";

const NAME = { color: "var(--mantine-color-text)" };

/** A phrase in dimmed text, with its names at full strength. */
export function Words({ phrase }: { phrase: Phrase }): ReactNode {
  return (
    <span style={{ color: "var(--mantine-color-dimmed)", overflowWrap: "anywhere" }}>
      {phrase.map((part, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a phrase have no identity
        <span key={index} style={typeof part === "string" ? undefined : NAME}>
          <Wrappable>{typeof part === "string" ? part : part.name}</Wrappable>
        </span>
      ))}
    </span>
  );
}
