import { Checkbox, Code, Group, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { ConfirmDialog, count, Empty, Loaded, notifySuccess, useChange } from "../../ui/index.js";
import { VerdictBadge } from "../badges.js";
import { at } from "../queries.js";

const PATH = "/api/v1/rules/{id}/test-cases/from-history";

export function FromHistoryDialog({ ruleId, onClose }: { ruleId: string; onClose: () => void }): ReactNode {
  const [entries, setEntries] = useState<number[]>([]);
  const offered = useQuery({
    queryKey: ["past-cases", ruleId],
    queryFn: () => unwrap(api.GET(PATH, at(ruleId))),
    gcTime: 0,
  });
  const adding = useChange(
    () => unwrap(api.POST(PATH, { ...at(ruleId), body: { entries } })),
    (added) => {
      notifySuccess(`Added ${count(added.length, "model-labelled case")}. Check the expected verdicts.`);
      onClose();
    },
  );

  return (
    <ConfirmDialog
      title="Test cases from history"
      confirmLabel={entries.length === 0 ? "Add cases" : `Add ${count(entries.length, "case")}`}
      size="xl"
      disabled={entries.length === 0}
      loading={adding.isPending}
      error={adding.error}
      onConfirm={adding.mutate}
      onClose={onClose}
    >
      <Loaded query={offered}>
        {(cases) =>
          cases.length === 0 ? (
            <Empty title="Nothing to copy">
              There is no past evaluation of this rule that you may read and that is not a case already.
            </Empty>
          ) : (
            <Stack>
              <Text size="sm">
                Every member can read test cases. Secrets are masked, but other confidential facts are copied
                as you see them here.
              </Text>
              {cases.map(({ entry, name, sample_input, expected_verdict }) => (
                <Stack key={entry} gap={6}>
                  <Group gap="xs">
                    <Checkbox
                      label={name}
                      checked={entries.includes(entry)}
                      onChange={({ currentTarget: { checked } }) =>
                        setEntries(checked ? [...entries, entry] : entries.filter((other) => other !== entry))
                      }
                    />
                    <VerdictBadge verdict={expected_verdict} />
                  </Group>
                  <Code block tabIndex={0} mah={200} style={{ whiteSpace: "pre-wrap" }}>
                    {sample_input}
                  </Code>
                </Stack>
              ))}
            </Stack>
          )
        }
      </Loaded>
    </ConfirmDialog>
  );
}
