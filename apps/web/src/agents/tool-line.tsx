import { Tooltip } from "@mantine/core";
import type { AgentTool } from "@rulebench/tool-policy";
import { type ReactNode, useState } from "react";
import { JsonView, Wrappable } from "../ui/index.js";
import { ToolIcon } from "./tool-icon.js";
import classes from "./tool-list.module.css";

export interface ToolLineProps {
  tool: Pick<AgentTool, "name" | "kind" | "description" | "input_schema">;
  chips?: ReactNode;
  /** At the right. */
  control: ReactNode;
  changed?: boolean;
  /** Below the description. */
  children?: ReactNode;
}

/** A tool in a list. Its markup is plain, since a keystroke in a search may draw a screenful of them. */
export function ToolLine({ tool, chips, control, changed, children }: ToolLineProps): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot shrink around a truncated line
    <div role="group" aria-label={tool.name} className={classes.row} data-changed={changed || undefined}>
      <ToolIcon kind={tool.kind} />
      <div className={classes.body}>
        <div className={classes.title}>
          <span className={classes.name}>
            <Wrappable>{tool.name}</Wrappable>
          </span>
          {chips}
        </div>
        <Description tool={tool} />
        {children}
      </div>
      <div className={classes.control}>{control}</div>
    </div>
  );
}

/** One line, which hovering shows in full. Pressing it does too, with the schema, for keyboards and fingers. */
function Description({ tool }: Pick<ToolLineProps, "tool">): ReactNode {
  const [hovered, setHovered] = useState<HTMLElement>();
  const [expanded, setExpanded] = useState(false);
  const text = tool.description.trim() || "No description";
  return (
    <>
      <button
        type="button"
        className={classes.description}
        aria-expanded={expanded}
        onClick={() => setExpanded(!expanded)}
        onMouseEnter={(event) => setHovered(event.currentTarget)}
        onMouseLeave={() => setHovered(undefined)}
      >
        {text}
      </button>
      {expanded && tool.input_schema && <JsonView value={tool.input_schema} maxHeight={220} />}
      {hovered && !expanded && (
        <Tooltip opened target={hovered} label={text} position="bottom-start" multiline maw={560} fz="xs" />
      )}
    </>
  );
}

export function ListHeading(props: { title: string; description?: string; children?: ReactNode }): ReactNode {
  return (
    <div className={classes.heading}>
      <div className={classes.headingText}>
        <h3>{props.title}</h3>
        {props.description}
      </div>
      {props.children}
    </div>
  );
}
