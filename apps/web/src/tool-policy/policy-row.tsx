import { Badge, Switch } from "@mantine/core";
import type { AgentTool, ToolRow } from "@rulebench/tool-policy";
import { Lock, TriangleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { ToolLine } from "../agents/tool-line.js";
import { ChangedSinceReview } from "./changed-since-review.js";

export type SetLive = (toolIds: string[], live: boolean) => void;

import classes from "./tool-policy.module.css";

const HINTS = {
  readOnlyHint: "read-only",
  destructiveHint: "destructive",
  idempotentHint: "idempotent",
  openWorldHint: "open world",
};

function claimsOf({ annotations, method }: AgentTool): string | undefined {
  const hints = Object.entries(HINTS).filter(([key]) => annotations?.[key] === true);
  return hints.length > 0 ? `Its server says: ${hints.map(([, word]) => word).join(", ")}` : method;
}

export const PolicyRow = memo(function PolicyRow(props: { row: ToolRow; onSetLive?: SetLive }): ReactNode {
  const { row, onSetLive } = props;
  const { tool } = row;
  const fixed = row.lock_note !== undefined;
  const chips = (
    <>
      {/* A disabled switch is too faint to show which way it stands. */}
      {onSetLive && fixed && row.live && !row.status && <Badge color="green">Live</Badge>}
      {row.availability && <Badge color="gray">{row.availability}</Badge>}
      {row.not_reviewed && <Badge color="yellow">Not reviewed</Badge>}
      {row.unsaved && <Badge color="brand">Unsaved</Badge>}
      <span className={classes.hints}>{claimsOf(tool)}</span>
    </>
  );
  const control =
    row.status || !onSetLive ? (
      <Badge color={row.live ? "green" : row.status ? "violet" : "gray"}>
        {row.status ?? (row.live ? "Live" : "Blocked")}
      </Badge>
    ) : (
      <Switch
        label="Run live"
        labelPosition="left"
        aria-label={`Run live: ${tool.name}`}
        checked={row.live}
        disabled={fixed}
        onChange={(event) => onSetLive([tool.id], event.currentTarget.checked)}
      />
    );
  return (
    <ToolLine tool={tool} chips={chips} control={control} changed={row.unsaved}>
      {row.lock_note && (
        <p className={classes.note}>
          <Lock size={13} />
          {row.lock_note}
        </p>
      )}
      {row.warnings.map((warning) => (
        <p key={warning} className={classes.note} data-warning>
          <TriangleAlert size={13} />
          {warning}
        </p>
      ))}
      {row.changed_since_review && <ChangedSinceReview differences={row.changed_since_review} />}
    </ToolLine>
  );
});
