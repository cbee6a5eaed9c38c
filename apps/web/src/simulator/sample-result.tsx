import { SimpleGrid, Stack, Text, Textarea } from "@mantine/core";
import { type Redaction, redactOutcome } from "@rulebench/policy-core";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { Panel } from "../ui/index.js";

/** What the model would get of a result. It is worked out here, so a pasted secret is neither sent nor kept. */
export function SampleResult({ entries }: { entries: readonly Redaction[] }): ReactNode {
  const [typed, setTyped] = useState("");
  const sample = useDeferredValue(typed);
  const { result, redacted_by } = useMemo(
    () => redactOutcome(entries, { status: "succeeded", result: sample }),
    [entries, sample],
  );
  const box = { autosize: true, minRows: 4, maxRows: 16, styles: { input: { fontFamily: "monospace" } } };
  return (
    <Panel
      title="Redaction"
      description={`These entries apply to the call's result: ${entries.map(({ id }) => id).join(", ")}.`}
    >
      <Stack gap="xs">
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <Textarea
            {...box}
            label="Sample result"
            placeholder="JSON or text"
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
          <Textarea
            {...box}
            label="What the model gets"
            readOnly
            value={typeof result === "string" ? result : JSON.stringify(result)}
          />
        </SimpleGrid>
        <Text size="sm" c="dimmed" role="status">
          {sample !== "" &&
            (redacted_by ? `Changed by ${redacted_by.join(", ")}.` : "Nothing was found to redact.")}
        </Text>
      </Stack>
    </Panel>
  );
}
