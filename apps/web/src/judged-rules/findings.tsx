import { Code, Stack, Text } from "@mantine/core";
import type { Judgement, Location } from "@rulebench/rule-eval";
import type { ReactNode } from "react";
import { Wrappable } from "../ui/index.js";

const AS_WRITTEN = { whiteSpace: "pre-wrap", overflowWrap: "anywhere" } as const;

/** Text from a person or a model, with its line breaks. */
export function Prose({
  label,
  children,
}: {
  label?: string;
  children: string | null | undefined;
}): ReactNode {
  if (!children) return null;
  return (
    <Text size="sm" style={AS_WRITTEN}>
      {label && (
        <Text span inherit fw={600}>
          {label}:{" "}
        </Text>
      )}
      {children}
    </Text>
  );
}

export function Sample({ children }: { children: string }): ReactNode {
  return (
    <Code block tabIndex={0} mah={320} style={AS_WRITTEN}>
      {children}
    </Code>
  );
}

function placeOf({ file_path, start_line, end_line, function_name }: Location): string {
  const lines = end_line > start_line ? `lines ${start_line}–${end_line}` : `line ${start_line}`;
  return `${file_path}, ${lines}${function_name ? `, in ${function_name}` : ""}`;
}

/** What a model found: its reasoning, the issue, the places and the fix. */
export function Findings({ of }: { of: Partial<Judgement> }): ReactNode {
  return (
    <Stack gap="xs">
      <Prose>{of.reasoning}</Prose>
      <Prose label="Issue">{of.issue_description}</Prose>
      {of.locations?.map((location) => (
        <div key={placeOf(location)}>
          <Text size="xs" c="dimmed" ff="monospace" mb={2} style={AS_WRITTEN}>
            <Wrappable>{placeOf(location)}</Wrappable>
          </Text>
          <Sample>{location.snippet}</Sample>
        </div>
      ))}
      <Prose label="Fix">{of.fix_suggestion}</Prose>
      {of.not_judged?.map(({ path }) => (
        <Prose key={path} label="Not judged">{`${path} is binary.`}</Prose>
      ))}
      {of.usage && (
        <Text size="xs" c="dimmed">
          Confidence {Math.round((of.confidence ?? 0) * 100)}%, by the model's own estimate ·{" "}
          {of.usage.model_ids.join(", ")} ·{" "}
          {of.cached
            ? "from the cache"
            : `${(of.usage.input_tokens + of.usage.output_tokens).toLocaleString("en")} tokens`}
        </Text>
      )}
    </Stack>
  );
}
