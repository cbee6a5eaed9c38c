import { Stack, Tabs, Textarea } from "@mantine/core";
import { rowsOfLocations } from "@rulebench/rule-eval";
import { type ReactNode, useMemo } from "react";
import { CodeEditor } from "../../ui/index.js";
import { FactsEditor } from "./facts-editor.js";
import { markedLines } from "./marked-lines.js";
import type { Sample } from "./sample.js";
import type { Round } from "./use-judgements.js";

interface Props {
  sample: Sample;
  onChange: (changes: Partial<Sample>) => void;
  round: Round | undefined;
}

export function TestInput({ sample, onChange, round }: Props): ReactNode {
  // An edit moves the lines, so the marks go until the code is judged again.
  const marking = round?.input.sample_input === sample.code ? round : undefined;
  const marks = useMemo(() => {
    const locations = marking?.outcomes.flatMap(({ judgement }) => judgement?.locations ?? []) ?? [];
    return marking && locations.length > 0
      ? markedLines(rowsOfLocations(marking.input.sample_input, locations))
      : undefined;
  }, [marking]);

  return (
    <Tabs value={sample.tab} onChange={(tab) => onChange({ tab: tab as Sample["tab"] })} mt={-8}>
      <Tabs.List mb="sm">
        <Tabs.Tab value="code">Code</Tabs.Tab>
        <Tabs.Tab value="scenario">Scenario</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="code">
        <CodeEditor
          label="Code or diff"
          placeholder="Paste a snippet or a unified diff"
          minRows={11}
          value={sample.code}
          onChange={(code) => onChange({ code })}
          extensions={marks}
        />
      </Tabs.Panel>
      <Tabs.Panel value="scenario">
        <Stack gap="sm">
          <Textarea
            label="Narrative"
            placeholder="Describe what happened, or what someone is about to do"
            autosize
            minRows={5}
            maxRows={16}
            value={sample.narrative}
            onChange={(event) => onChange({ narrative: event.currentTarget.value })}
          />
          <FactsEditor facts={sample.facts} onChange={(facts) => onChange({ facts })} />
        </Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
