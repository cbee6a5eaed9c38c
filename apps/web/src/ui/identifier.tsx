import { Text, type TextProps } from "@mantine/core";
import { Fragment, type ReactNode } from "react";

/** After a mark that joins words or an address's space, but not within a number such as 1,000.50. */
const AFTER_MARK = /(?<=[_./:@,=&?])(?=[\p{L}\p{N}"{])(?!(?<=\d[.,:])\d)|(?<=%20)/u;
/** Only in a long name: "GitHub" is one word. */
const BEFORE_CAPITAL = /(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})(?<=(?<!\p{L})(?=\p{L}{16})\p{L}{1,64})/u;
/** Short names stay on one line: they are easier to read, and cost a column little. */
const LONGEST_UNBROKEN = 20;
/** Past this a text is a document, whose thousands of pieces would only slow the page. */
const LONGEST_SPLIT = 5000;

/** Text that may wrap between the words of `a_long.toolName`, a path or an address, and not within one. */
export function Wrappable({ children }: { children: string }): ReactNode {
  if (children.length <= LONGEST_UNBROKEN || children.length > LONGEST_SPLIT) return children;
  return children
    .split(AFTER_MARK)
    .flatMap((part) => part.split(BEFORE_CAPITAL))
    .map((word, index) => (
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
