import type { ReactNode } from "react";
import classes from "./details.module.css";
import { Wrappable } from "./identifier.js";

export interface DetailsProps {
  /** Values by their labels, in order. One that is undefined, null, false or "" is left out. */
  items: Readonly<Record<string, ReactNode>>;
}

/**
 * Labelled values to read. Someone who may not edit a thing gets this in place of its form, under the form's own
 * labels: never disabled fields. Text keeps its line breaks, and labels go above their values where room is short.
 *
 * @example <Details items={{ Name: agent.name, Instructions: agent.instructions || "None" }} />
 */
export function Details({ items }: DetailsProps): ReactNode {
  const shown = Object.entries(items).filter(([, value]) => value || value === 0);
  return (
    <dl className={classes.details}>
      {shown.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          {typeof value === "string" ? (
            <dd data-text>
              <Wrappable>{value}</Wrappable>
            </dd>
          ) : (
            <dd>{value}</dd>
          )}
        </div>
      ))}
    </dl>
  );
}
