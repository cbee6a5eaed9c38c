import { Button } from "@mantine/core";
import type { Group, SubGroup, ToolRow } from "@rulebench/tool-policy";
import { type ReactNode, useMemo } from "react";
import { LongList } from "../agents/long-list.js";
import { ListHeading } from "../agents/tool-line.js";
import { CardNote, GroupCard } from "./group-card.js";
import { PolicyRow, type SetLive } from "./policy-row.js";

export interface ToolGroupProps {
  group: Group;
  narrowing: string;
  /** Absent for someone who may only read. */
  onSetLive: SetLive | undefined;
}

type Item = SubGroup | { key: string; row: ToolRow };

export function ToolGroup({ group, narrowing, onSetLive }: ToolGroupProps): ReactNode {
  const items = useMemo(
    () =>
      group.sub_groups.flatMap((sub): Item[] => [sub, ...sub.rows.map((row) => ({ key: row.tool.id, row }))]),
    [group],
  );
  return (
    <GroupCard header={group} narrowing={narrowing}>
      <LongList items={items}>
        {(item) =>
          "row" in item ? (
            <PolicyRow row={item.row} onSetLive={onSetLive} />
          ) : (
            <SourceHeading subGroup={item} onSetLive={onSetLive} />
          )
        }
      </LongList>
      {group.id === "not_set" && (
        <CardNote>
          A real write is always one scenario's choice. For a Simulated success tool to really run, open the
          scenario and pick Allow live… in its Agent Tools panel.
        </CardNote>
      )}
    </GroupCard>
  );
}

function SourceHeading({ subGroup, onSetLive }: { subGroup: SubGroup; onSetLive?: SetLive }): ReactNode {
  const { heading, bulk } = subGroup;
  const turnAll = (label: string, live: boolean): ReactNode =>
    bulk &&
    onSetLive && (
      <Button
        variant="default"
        size="compact-xs"
        aria-label={`${label}: ${heading}`}
        disabled={!(live ? bulk.can_turn_on : bulk.can_turn_off)}
        onClick={() => onSetLive(bulk.tool_ids, live)}
      >
        {label}
      </Button>
    );
  return (
    <ListHeading title={heading}>
      {turnAll("Turn all on", true)}
      {turnAll("Turn all off", false)}
    </ListHeading>
  );
}
