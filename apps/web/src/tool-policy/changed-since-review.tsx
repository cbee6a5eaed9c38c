import { Code } from "@mantine/core";
import type { ToolDifference } from "@rulebench/tool-policy";
import { diffWordsWithSpace } from "diff";
import { FileDiff } from "lucide-react";
import { createElement, type ReactNode, useMemo } from "react";
import classes from "./tool-policy.module.css";

const FIELDS = {
  description: "description",
  input_schema: "input schema",
  method: "method",
  endpoint: "address",
  effect: "effect",
};

/** Past this many changed words, the old and the new text are each shown whole. */
const MOST_EDITS = 300;

export function ChangedSinceReview({ differences }: { differences: ToolDifference[] }): ReactNode {
  const fields = new Intl.ListFormat("en").format(differences.map(({ field }) => FIELDS[field]));
  return (
    <>
      <p className={classes.note} data-warning>
        <FileDiff size={13} />
        Its {fields || "definition"} changed after it was set to run live, so it is blocked until a new review
        is saved.
      </p>
      {differences.map((difference) => (
        <Difference key={difference.field} {...difference} />
      ))}
    </>
  );
}

export function Difference({ before, after }: ToolDifference): ReactNode {
  const parts = useMemo(
    () =>
      diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [
        { value: `${before}\n`, added: false, removed: true },
        { value: after, added: true, removed: false },
      ],
    [before, after],
  );
  return (
    <Code block tabIndex={0} className={classes.difference}>
      {parts.map(({ value, added, removed }, key) =>
        createElement(added ? "ins" : removed ? "del" : "span", { key }, value),
      )}
    </Code>
  );
}
