import { Alert, List, Text } from "@mantine/core";
import { Check, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Reply } from "../../api/index.js";
import { count, Wrappable } from "../../ui/index.js";

export type ToolFileContents = Reply<"post", "/api/v1/tool-files">;

const NAMES_SHOWN = 12;

function Remarks({ title, remarks }: { title: string; remarks: string[] }): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <>
      <Text size="xs" fw={600} mt="xs">
        {title} ({remarks.length})
      </Text>
      <List size="xs" mah={160} tabIndex={0} aria-label={title} style={{ overflowY: "auto" }}>
        {[...new Set(remarks)].map((remark) => (
          <List.Item key={remark}>
            <Wrappable>{remark}</Wrappable>
          </List.Item>
        ))}
      </List>
    </>
  );
}

export function Preview({ tools, notes, warnings = [] }: ToolFileContents): ReactNode {
  const names = tools.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const hasRemarks = notes.length + warnings.length > 0;
  return (
    <Alert
      role="status"
      p="sm"
      color={hasRemarks ? "yellow" : "green"}
      icon={hasRemarks ? <TriangleAlert /> : <Check />}
      title={`Found ${count(tools.length, "tool")}`}
    >
      <Text size="xs" ff="monospace">
        <Wrappable>{names.join(", ")}</Wrappable>
        {tools.length > NAMES_SHOWN && ", …"}
      </Text>
      <Remarks title="Left out" remarks={notes} />
      <Remarks title="Before you import" remarks={warnings} />
    </Alert>
  );
}
