import { Text, type TextProps } from "@mantine/core";
import { Fragment, type ReactNode } from "react";

const BETWEEN_WORDS = /(?<=[_./:@,=&?])(?=[\p{L}\p{N}"{])|(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u;
/** Short names stay on one line: they are easier to read, and cost a column little. */
const LONGEST_UNBROKEN = 20;

/** Text that may wrap between the words of `a_long.toolName`, a path or an address, and not within one. */
export function Wrappable({ children }: { children: string }): ReactNode {
  if (children.length <= LONGEST_UNBROKEN) return children;
  return children.split(BETWEEN_WORDS).map((word, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the words of one string never move.
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {word}
    </Fragment>
  ));
}

/** The name of a tool or a pack, an id or a path: in the code font, and `Wrappable`. */
export function Identifier({ children, ...text }: TextProps & { children: string }): ReactNode {
  return (
    <Text span inherit={text.size === undefined} ff="monospace" {...text}>
      <Wrappable>{children}</Wrappable>
    </Text>
  );
}
