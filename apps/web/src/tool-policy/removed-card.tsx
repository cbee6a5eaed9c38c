import { Badge, Button } from "@mantine/core";
import type { ToolSetting } from "@rulebench/tool-policy";
import type { ReactNode } from "react";
import { LongList } from "../agents/long-list.js";
import { ToolLine } from "../agents/tool-line.js";
import { Panel } from "../ui/index.js";

interface RemovedCardProps {
  settings: readonly ToolSetting[];
  onKeep: (toolId: string) => void;
}

/** The old settings that a save would take out of the policy. */
export function RemovedCard({ settings, onKeep }: RemovedCardProps): ReactNode {
  return (
    <Panel title="Old settings to remove" flush>
      <LongList items={settings.map((setting) => ({ ...setting, key: setting.tool_id }))}>
        {({ tool_id, reviewed }) => (
          <ToolLine
            tool={reviewed}
            changed
            chips={<Badge color="brand">Unsaved</Badge>}
            control={
              <Button variant="default" size="xs" onClick={() => onKeep(tool_id)}>
                Keep it
              </Button>
            }
          />
        )}
      </LongList>
    </Panel>
  );
}
