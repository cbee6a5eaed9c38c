import { Code } from "@mantine/core";
import { diffWordsWithSpace } from "diff";
import { createElement, type ReactNode, useMemo } from "react";
import classes from "./difference.module.css";
import { VisibleText } from "./visible-text.js";

/** Past this many changed words, the old and the new text are each shown whole. */
const MOST_EDITS = 300;

export interface DifferenceProps {
  before: string;
  after: string;
  /** Left out, nothing is out of sight. */
  maxHeight?: number;
}

/** One text, with the words that were taken out and put in marked. */
export function Difference({ before, after, maxHeight }: DifferenceProps): ReactNode {
  const parts = useMemo(
    () =>
      diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [
        { value: before && `${before}\n`, added: false, removed: true },
        { value: after, added: true, removed: false },
      ],
    [before, after],
  );
  return (
    <Code block tabIndex={maxHeight ? 0 : undefined} mah={maxHeight} className={classes.difference}>
      {parts.map(({ value, added, removed }, key) =>
        createElement(added ? "ins" : removed ? "del" : "span", { key }, <VisibleText>{value}</VisibleText>),
      )}
    </Code>
  );
}
