import { Badge, Button, Group, Text } from "@mantine/core";
import {
  type Edits,
  type LeftoverGroup,
  moveAllSettings,
  moveSetting,
  moveTargets,
  type PolicyView,
  removeSetting,
  type ToolPolicy,
  type ToolSetting,
} from "@rulebench/tool-policy";
import { type ReactNode, useMemo, useState } from "react";
import { LongList } from "../agents/long-list.js";
import { ListHeading, ToolLine } from "../agents/tool-line.js";
import { CardNote, GroupCard } from "./group-card.js";
import { type Destination, MoveControl } from "./move-control.js";

interface Editing {
  policy: ToolPolicy;
  edits: Edits;
  onChange: (edits: Edits) => void;
}

export interface LeftoversCardProps {
  leftovers: NonNullable<PolicyView["leftovers"]>;
  narrowing: string;
  /** Absent for someone who may only read. */
  editing: Editing | undefined;
}

type Item = LeftoverGroup | { key: string; setting: ToolSetting };

export function LeftoversCard({ leftovers, narrowing, editing }: LeftoversCardProps): ReactNode {
  const [status, setStatus] = useState("");
  const items = useMemo(
    () =>
      leftovers.groups.flatMap((group): Item[] => [
        group,
        ...group.settings.map((setting) => ({ key: setting.tool_id, setting })),
      ]),
    [leftovers],
  );

  const heading = ({ key, heading, reason, move_all_targets }: LeftoverGroup): ReactNode => (
    <ListHeading title={heading} description={reason}>
      {editing && move_all_targets.length > 0 && (
        <MoveControl
          label="Move all to…"
          subject={heading}
          listDestinations={() => move_all_targets.map(({ id, name }) => ({ value: id, label: name }))}
          onMove={(sourceId) => {
            const result = moveAllSettings(editing.policy, editing.edits, key, sourceId);
            editing.onChange(result.edits);
            setStatus(result.status);
          }}
        />
      )}
    </ListHeading>
  );

  return (
    <GroupCard header={leftovers} narrowing={narrowing}>
      <CardNote>
        The agent no longer has these tools, so their settings do nothing. Move a setting to the tool that
        took over, or remove it. Renaming a Custom API or another agent keeps its setting, and a tool that is
        merely disabled never appears here.
      </CardNote>
      <Text role="status" size="sm" fw={550} px="md" pb={status ? "xs" : 0}>
        {status}
      </Text>
      <LongList items={items}>
        {(item) =>
          "setting" in item ? <LeftoverRow setting={item.setting} editing={editing} /> : heading(item)
        }
      </LongList>
    </GroupCard>
  );
}

function LeftoverRow({ setting, editing }: { setting: ToolSetting; editing?: Editing }): ReactNode {
  const wasLive = setting.value === "live";
  return (
    <ToolLine
      tool={setting.reviewed}
      chips={<Badge color={wasLive ? "green" : "gray"}>{wasLive ? "Was Live" : "Was Blocked"}</Badge>}
      control={editing && <LeftoverActions setting={setting} {...editing} />}
    />
  );
}

function LeftoverActions({
  setting,
  policy,
  edits,
  onChange,
}: Editing & { setting: ToolSetting }): ReactNode {
  const { tool_id: fromId, reviewed } = setting;
  const listDestinations = (): Destination[] =>
    moveTargets(policy, edits, fromId).map(({ tool_id, name, heading, same_name, overwrites }) => ({
      value: tool_id,
      label: same_name ? `${name} · same name` : name,
      source: heading,
      warning: overwrites && `Replaces its own setting (${overwrites === "live" ? "Live" : "Blocked"})`,
    }));
  return (
    <Group gap="xs" align="flex-start">
      <MoveControl
        label="Move to…"
        subject={reviewed.name}
        listDestinations={listDestinations}
        onMove={(toolId) => onChange(moveSetting(policy, edits, fromId, toolId))}
      />
      <Button variant="default" size="xs" onClick={() => onChange(removeSetting(policy, edits, fromId))}>
        Remove
      </Button>
    </Group>
  );
}
