import { Radio, Stack, Text, Title } from "@mantine/core";
import type { PolicyDocument } from "@rulebench/policy-core";
import { type ReactNode, useMemo, useState } from "react";
import { ConfirmDialog, EFFECT_LOOKS } from "../../ui/index.js";
import { changesBetween } from "../draft/changes.js";
import type { Draft } from "../draft/draft-store.js";
import { positionOf } from "../draft/edits.js";
import { type Conflict, mergePolicies, type Side, type Versions } from "../draft/merge.js";
import { type Entry, entryTitle } from "../entries/entries.js";
import { entrySentence } from "../entries/sentence.js";
import type { SavedRules } from "../queries.js";
import { type Names, plainText, ruleSentence, ruleTitle } from "../wording/sentence.js";
import { useNames } from "../wording/use-names.js";
import { ChangeList } from "./change-list.js";

interface MergeDialogProps {
  draft: Draft;
  saved: SavedRules;
  onMerged: (policy: PolicyDocument) => void;
  onClose: () => void;
}

export function MergeDialog({ draft, saved, onMerged, onClose }: MergeDialogProps): ReactNode {
  const names = useNames();
  const [choices, setChoices] = useState<ReadonlyMap<string, Side>>(new Map());
  const versions = useMemo(
    () => ({ base: draft.base.policy, mine: draft.policy, theirs: saved.policy }),
    [draft, saved],
  );
  const { policy, conflicts, renamed } = useMemo(() => mergePolicies(versions, choices), [versions, choices]);

  return (
    <ConfirmDialog
      title="The rules changed while you were editing"
      confirmLabel="Merge into my draft"
      size="lg"
      disabled={conflicts.some(({ key }) => !choices.has(key))}
      onConfirm={() => onMerged(policy)}
      onClose={onClose}
    >
      <Stack>
        <Text size="sm">
          You started from revision {draft.base.revision}, and revision {saved.revision} is now in force.
          Nothing of yours has been saved or lost. Merge the two, check the result, then save.
        </Text>
        <Title order={3}>What was saved meanwhile</Title>
        <ChangeList changes={changesBetween(versions.base, versions.theirs)} />
        {renamed.map(({ from, to }) => (
          <Text key={from} size="sm">
            You both added a rule with the id “{from}”. Both are kept, and yours becomes “{to}”.
          </Text>
        ))}
        {conflicts.length > 0 && <Title order={3}>You both changed these</Title>}
        {conflicts.map((conflict) => (
          <Radio.Group
            key={conflict.key}
            label={titleOf(conflict)}
            value={choices.get(conflict.key) ?? null}
            onChange={(side) => setChoices(new Map(choices).set(conflict.key, side as Side))}
          >
            <Stack gap="xs" mt={4}>
              <Radio
                value="mine"
                label="Keep mine"
                description={describeSide(conflict, "mine", versions, names)}
              />
              <Radio
                value="theirs"
                label="Keep theirs"
                description={describeSide(conflict, "theirs", versions, names)}
              />
            </Stack>
          </Radio.Group>
        ))}
      </Stack>
    </ConfirmDialog>
  );
}

function titleOf(conflict: Conflict): string {
  if (conflict.kind === "default") return "Workspace default";
  if (conflict.kind === "entry") return entryTitle((conflict.mine ?? conflict.theirs) as Entry);
  if (conflict.kind === "position") return `Position of ${ruleTitle(conflict.rule)}`;
  const rule = conflict.mine ?? conflict.theirs;
  return rule ? ruleTitle(rule) : "";
}

function describeSide(conflict: Conflict, side: Side, versions: Versions, names: Names): string {
  if (conflict.kind === "default") return EFFECT_LOOKS[versions[side].default].label;
  if (conflict.kind === "position") return `Position ${positionOf(versions[side], conflict.rule.id) + 1}`;
  if (conflict.kind === "entry") return conflict[side] ? entrySentence(conflict[side], names) : "Removed";
  const rule = conflict[side];
  if (!rule) return "Removed";
  const reason = rule.reason && `Reason: ${rule.reason}`;
  return [`${ruleTitle(rule)}:`, plainText(ruleSentence(rule, names)), reason].filter(Boolean).join(" ");
}
