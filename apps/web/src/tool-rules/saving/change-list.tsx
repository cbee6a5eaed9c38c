import { Button, Group, Stack, Text } from "@mantine/core";
import { signatureOf, type ToolRule } from "@rulebench/policy-core";
import { ArrowUpDown, Minus, Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EFFECT_LOOKS, StatusBadge } from "../../ui/index.js";
import { type Change, sameRule } from "../draft/changes.js";
import { type Entry, entryTitle } from "../entries/entries.js";
import { entrySentence } from "../entries/sentence.js";
import { type Names, plainText, ruleSentence, ruleTitle } from "../wording/sentence.js";
import { useNames } from "../wording/use-names.js";
import { Words } from "../wording/words.js";

const PAGE = 30;

export const CHANGE_LOOKS = {
  added: { tone: "good", icon: Plus, children: "Added" },
  removed: { tone: "bad", icon: Minus, children: "Removed" },
  edited: { tone: "info", icon: Pencil, children: "Edited" },
  default: { tone: "info", icon: Pencil, children: "Edited" },
  moved: { tone: "neutral", icon: ArrowUpDown, children: "Moved" },
} as const;

export function ChangeList({ changes }: { changes: readonly Change[] }): ReactNode {
  const names = useNames();
  const [shown, setShown] = useState(PAGE);
  if (changes.length === 0)
    return (
      <Text size="sm" c="dimmed">
        No rule differs.
      </Text>
    );
  return (
    <Stack gap="xs">
      <Stack component="ul" aria-label="Changes" gap="xs" m={0} p={0}>
        {changes.slice(0, shown).map((change) => (
          <Group
            component="li"
            key={"rule" in change ? `${change.kind} ${change.rule.id}` : titleOf(change)}
            gap={10}
            align="flex-start"
            wrap="nowrap"
          >
            <StatusBadge
              {...CHANGE_LOOKS[
                change.kind !== "entry"
                  ? change.kind
                  : !change.before
                    ? "added"
                    : change.after
                      ? "edited"
                      : "removed"
              ]}
              w={88}
            />
            <Text component="div" size="sm" miw={0} style={{ overflowWrap: "anywhere" }}>
              <Text inherit fw={550}>
                {titleOf(change)}
              </Text>
              <Details change={change} names={names} />
            </Text>
          </Group>
        ))}
      </Stack>
      {changes.length > shown && (
        <Button variant="subtle" size="compact-sm" w="fit-content" onClick={() => setShown(shown * 4)}>
          Show more ({(changes.length - shown).toLocaleString("en")} left)
        </Button>
      )}
    </Stack>
  );
}

function titleOf(change: Change): string {
  if (change.kind === "entry") return entryTitle((change.after ?? change.before) as Entry);
  return change.kind === "default" ? "Workspace default" : ruleTitle(change.rule);
}

function Details({ change, names }: { change: Change; names: Names }): ReactNode {
  switch (change.kind) {
    case "entry": {
      const { before, after } = change;
      if (!before || !after) return entrySentence((after ?? before) as Entry, names);
      const startsEmpty =
        before.section === "memory" &&
        after.section === "memory" &&
        signatureOf("", before.value) !== signatureOf("", after.value);
      return (
        <>
          <div>Was: {entrySentence(before, names)}</div>
          <Words
            phrase={["Now: ", { name: entrySentence(after, names) }, startsEmpty ? " It starts empty." : ""]}
          />
        </>
      );
    }
    case "default":
      return (
        <Words
          phrase={[
            "From ",
            { name: EFFECT_LOOKS[change.before].label },
            " to ",
            { name: EFFECT_LOOKS[change.after].label },
          ]}
        />
      );
    case "moved":
      return (
        <Words
          phrase={["From position ", { name: `${change.from + 1}` }, " to ", { name: `${change.to + 1}` }]}
        />
      );
    case "edited":
      return <RuleDifference before={change.before} after={change.rule} names={names} />;
    default:
      return <Words phrase={ruleSentence(change.rule, names)} />;
  }
}

interface RuleDifferenceProps {
  before: ToolRule;
  after: ToolRule;
  names: Names;
}

function RuleDifference({ before, after, names }: RuleDifferenceProps): ReactNode {
  const said = (rule: ToolRule): string => plainText(ruleSentence({ ...rule, enabled: true }, names));
  const facets: [string, (rule: ToolRule) => string | undefined][] = [
    ["Name", (rule) => rule.name],
    ["Switch", (rule) => (rule.enabled === false ? "Off" : "On")],
    ["Reason", (rule) => rule.reason],
    ["Rule", said],
  ];
  // A sentence cuts a long list short and leaves out a classifier's inputs, so it can hide a change.
  const withNewConditions = { ...before, conditions: after.conditions };
  if (!sameRule(before, withNewConditions) && said(before) === said(withNewConditions)) {
    facets.push(["Condition list", (rule) => JSON.stringify(rule.conditions)]);
  }
  return facets
    .filter(([, read]) => read(before) !== read(after))
    .map(([label, read]) => (
      <div key={label}>
        <Words phrase={[`${label} was: ${read(before) ?? "(none)"}`]} />
        <br />
        <Words phrase={["Now: ", { name: read(after) ?? "(none)" }]} />
      </div>
    ));
}
