import type { ReactNode } from "react";
import classes from "./difference.module.css";
import { Wrappable } from "./identifier.js";

/** A run of tag characters, which spell ASCII unseen, or one character that draws nothing or turns text around. */
const INVISIBLE = /([\u{e0020}-\u{e007e}]+|(?![ \n\t])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;
const TAGS_START = 0xe0000;

function spelt(invisible: string): string {
  const codes = [...invisible].map((character) => character.codePointAt(0) ?? 0);
  const [first = 0] = codes;
  if (first < TAGS_START + 0x20 || first > TAGS_START + 0x7e)
    return `U+${first.toString(16).toUpperCase().padStart(4, "0")}`;
  return `hidden: ${codes.map((code) => String.fromCharCode(code - TAGS_START)).join("")}`;
}

/** Text with all that a model would read in it and a person would not see. */
export function VisibleText({ children }: { children: string }): ReactNode {
  return children.split(INVISIBLE).map((part, index) =>
    index % 2 === 0 ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one string never move.
      <Wrappable key={index}>{part}</Wrappable>
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one string never move.
      <mark key={index} className={classes.invisible}>
        [{spelt(part)}]
      </mark>
    ),
  );
}
