import { useSortable } from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import { ActionIcon } from "@mantine/core";
import type { ToolRule } from "@rulebench/policy-core";
import { GripVertical } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { ruleTitle } from "../wording/sentence.js";
import classes from "./rule-list.module.css";

const STEPS = new Map([
  ["ArrowUp", -1],
  ["ArrowDown", 1],
  ["PageUp", -10],
  ["PageDown", 10],
  ["Home", -Infinity],
  ["End", Infinity],
]);

interface SortableRowProps {
  rule: ToolRule;
  position: number;
  helpId: string;
  onStep: (step: number) => void;
  children: ReactNode;
}

/** A row with a handle, to drag or to move by the keyboard. */
export function SortableRow({ rule, position, helpId, onStep, children }: SortableRowProps): ReactNode {
  const { listeners, setNodeRef, transform, transition, isDragging } = useSortable({
    id: rule.id,
    animateLayoutChanges: () => false,
  });

  function stepByKey(event: KeyboardEvent): void {
    const step = STEPS.get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    onStep(step);
  }

  return (
    <div
      ref={setNodeRef}
      className={classes.row}
      style={{ transform: CSS.Translate.toString(transform), transition, opacity: isDragging ? 0.35 : 1 }}
    >
      <ActionIcon
        {...listeners}
        className={classes.handle}
        c="dimmed"
        aria-label={`Reorder ${ruleTitle(rule)}`}
        aria-describedby={helpId}
        onKeyDown={stepByKey}
      >
        <GripVertical />
      </ActionIcon>
      <span className={classes.position}>{position + 1}</span>
      {children}
    </div>
  );
}
