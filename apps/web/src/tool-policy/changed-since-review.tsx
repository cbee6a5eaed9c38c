import type { ToolDifference } from "@rulebench/tool-policy";
import { FileDiff } from "lucide-react";
import type { ReactNode } from "react";
import { Difference } from "../ui/difference.js";
import classes from "./tool-policy.module.css";

const FIELDS = {
  description: "description",
  input_schema: "input schema",
  method: "method",
  endpoint: "address",
  effect: "effect",
};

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
        <Difference key={difference.field} {...difference} maxHeight={240} />
      ))}
    </>
  );
}
