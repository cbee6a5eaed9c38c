import { closestCenter, DndContext, DragOverlay, PointerSensor, useSensor, useSensors } from "@dnd-kit/core";
import { SortableContext, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { Group, Paper, Text, VisuallyHidden } from "@mantine/core";
import type { ToolRule } from "@rulebench/policy-core";
import { defaultRangeExtractor, useWindowVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useCallback, useId, useLayoutEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { EffectBadge } from "../../ui/index.js";
import { ruleTitle } from "../wording/sentence.js";
import classes from "./rule-list.module.css";
import { SortableRow } from "./sortable-row.js";

const USUAL_ROW_HEIGHT = 58;
const DRAG_START = { activationConstraint: { distance: 4 } };

export interface ListedRule {
  readonly rule: ToolRule;
  /** In the whole policy, from 0. A search may hide the rules between two that are listed. */
  readonly position: number;
}

interface RuleListProps {
  listed: readonly ListedRule[];
  onMove: (ruleId: string, position: number) => void;
  children: (rule: ToolRule) => ReactNode;
}

/** Draws only the rows in view, so that it is as quick with thousands of rules as with ten. */
export function RuleList({ listed, onMove, children }: RuleListProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const helpId = useId();
  const sensors = useSensors(useSensor(PointerSensor, DRAG_START));
  const [top, setTop] = useState(0);
  const [heldId, setHeldId] = useState("");
  const [announcement, setAnnouncement] = useState("");
  const ids = useMemo(() => listed.map(({ rule }) => rule.id), [listed]);
  const held = ids.indexOf(heldId);

  useLayoutEffect(() => setTop(Math.round((list.current?.getBoundingClientRect().top ?? 0) + scrollY)));
  const virtualizer = useWindowVirtualizer({
    count: listed.length,
    estimateSize: () => USUAL_ROW_HEIGHT,
    getItemKey: useCallback((index: number) => ids[index] as string, [ids]),
    overscan: 5,
    scrollMargin: top,
    useFlushSync: false,
    // The row that has the focus or is being dragged stays, wherever the page scrolls to.
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), ...(held < 0 ? [] : [held])])].sort((a, b) => a - b),
      [held],
    ),
  });

  function move(from: number, to: number): void {
    const [moved, target] = [listed[from], listed[Math.max(0, Math.min(to, listed.length - 1))]];
    if (!moved || !target || moved === target) return;
    onMove(moved.rule.id, target.position);
    setAnnouncement(`${ruleTitle(moved.rule)} is now rule ${target.position + 1}.`);
  }

  function step(from: number, by: number): void {
    flushSync(() => move(from, from + by));
    document.activeElement?.closest("li")?.scrollIntoView({ block: "nearest" });
  }

  const heldRule = listed[held]?.rule;
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragStart={({ active }) => setHeldId(String(active.id))}
      onDragEnd={({ active, over }) =>
        over && move(ids.indexOf(String(active.id)), ids.indexOf(String(over.id)))
      }
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol
          ref={list}
          aria-label="Tool rules"
          className={classes.list}
          style={{ height: virtualizer.getTotalSize() }}
        >
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const { rule, position } = listed[index] as ListedRule;
            return (
              <li
                key={rule.id}
                ref={virtualizer.measureElement}
                data-index={index}
                className={classes.item}
                style={{ top: start - top }}
                aria-posinset={index + 1}
                aria-setsize={listed.length}
                onFocus={() => setHeldId(rule.id)}
              >
                <SortableRow rule={rule} position={position} helpId={helpId} onStep={(by) => step(index, by)}>
                  {children(rule)}
                </SortableRow>
              </li>
            );
          })}
        </ol>
      </SortableContext>
      <DragOverlay dropAnimation={null}>
        {heldRule && (
          <Paper withBorder shadow="md" h="100%" pl={58}>
            <Group h="100%" gap={10} wrap="nowrap">
              <EffectBadge effect={heldRule.effect} w={66} />
              <Text size="sm" fw={550} truncate>
                {ruleTitle(heldRule)}
              </Text>
            </Group>
          </Paper>
        )}
      </DragOverlay>
      <div id={helpId} hidden>
        Drag, or press the up and down arrows, Page Up, Page Down, Home or End, to move this rule.
      </div>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
    </DndContext>
  );
}
