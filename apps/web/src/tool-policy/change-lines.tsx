import type { Change } from "@rulebench/tool-policy";
import type { ReactNode } from "react";
import { Difference } from "../ui/difference.js";
import classes from "./tool-policy.module.css";

export function ChangeLines({ changes }: { changes: readonly Change[] }): ReactNode {
  return (
    <ul aria-label="Changes" className={classes.changes}>
      {changes.map(({ tool_id, text, differences }) => (
        <li key={tool_id}>
          {text}
          {differences?.map((difference) => (
            <Difference key={difference.field} {...difference} maxHeight={240} />
          ))}
        </li>
      ))}
    </ul>
  );
}
