import { Alert, Button, Drawer, Group, Stack, Text } from "@mantine/core";
import type { PolicyDocument, Problem } from "@rulebench/policy-core";
import { type FormEvent, type ReactNode, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { type Finding, RuleFindings } from "../../analysis/findings.js";
import { MemoriesContext } from "../../conditions/memory-fields.js";
import { EditNotices, ProblemList, useDiscarding, useTopDialog } from "../../ui/index.js";
import type { Edit } from "../draft/use-draft.js";
import { type Names, ruleSentence, ruleTitle } from "../wording/sentence.js";
import { Words } from "../wording/words.js";
import classes from "./rule-drawer.module.css";
import { RuleFields } from "./rule-fields.js";
import { RULE_LABELS, useRuleEdit } from "./use-rule-edit.js";

const NO_PROBLEMS: readonly Problem[] = [];
/** A preview draws the page behind the form again, so it waits for a pause in typing. */
const PREVIEW_DELAY_MS = 200;

interface RuleDrawerProps {
  /** Undefined for a new rule. */
  ruleId: string | undefined;
  policy: PolicyDocument;
  names: Names;
  findings: ReadonlyMap<string, readonly Finding[]>;
  /** Reports the policy as it would be if the form were applied, for lint. */
  onPreview: (policy: PolicyDocument | undefined) => void;
  onEdit: (edit: Edit) => void;
  onClose: () => void;
}

export function RuleDrawer({
  ruleId,
  names,
  findings,
  onPreview,
  onClose,
  policy,
  onEdit,
}: RuleDrawerProps): ReactNode {
  const { edit, original, isRemoved, typed, position, suggestedId, read, change } = useRuleEdit(
    policy,
    ruleId,
  );
  const { discard: close, question } = useDiscarding(edit, onClose);
  const [markBlanks, setMarkBlanks] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => onPreview(change?.(policy)), PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [change, policy, onPreview]);
  useEffect(() => () => onPreview(undefined), [onPreview]);

  function apply(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (change) {
      edit.discard();
      onEdit(change);
      onClose();
    } else {
      flushSync(() => setMarkBlanks(true));
      event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    }
  }

  const found = read.ok && findings.get(read.value.id);
  return (
    <Drawer
      opened
      size={860}
      title={original ? ruleTitle(original) : "New tool rule"}
      {...useTopDialog()}
      onClose={close}
      classNames={{ content: classes.content, body: classes.body }}
    >
      <form className={classes.form} onSubmit={apply}>
        <div className={classes.fields}>
          <MemoriesContext value={policy.memory}>
            <RuleFields
              key={edit.fieldsKey}
              rule={typed}
              suggestedId={suggestedId}
              position={position}
              problems={read.ok ? NO_PROBLEMS : read.problems}
              markBlanks={markBlanks}
              onChange={edit.set}
              onMove={(position) => edit.set({ position })}
            />
          </MemoriesContext>
        </div>
        <Stack gap="sm" className={classes.footer}>
          <EditNotices edit={edit} />
          {isRemoved && (
            <Alert color="yellow" p="xs">
              This rule was removed meanwhile. Apply puts it back, at the end.
            </Alert>
          )}
          {found && <RuleFindings findings={found} />}
          <Group justify="space-between" align="flex-end">
            <Text
              component="output"
              aria-label="The rule in words"
              aria-live="off"
              size="sm"
              flex="1 1 300px"
              mih={36}
            >
              {read.ok ? (
                <Words phrase={ruleSentence(read.value, names)} />
              ) : (
                <Unfinished problems={markBlanks ? read.problems : []} />
              )}
            </Text>
            <Group gap="xs">
              <Button variant="default" onClick={close}>
                Cancel
              </Button>
              <Button type="submit" disabled={edit.conflicts.length > 0}>
                {original ? "Apply" : "Add rule"}
              </Button>
            </Group>
          </Group>
        </Stack>
      </form>
      {question}
    </Drawer>
  );
}

/** The paths whose problems show on a field. */
const ON_A_FIELD = /^(id$|name$|reason$|targets\[\d+\]$|subjects\[|conditions\[\d+\]\.)/;

function Unfinished({ problems }: { problems: readonly Problem[] }): ReactNode {
  if (problems.length === 0) return <Words phrase={["Fill in the fields above to read the rule back."]} />;
  const elsewhere = problems.filter(({ path }) => !ON_A_FIELD.test(path));
  return (
    <Text span inherit c="red">
      {elsewhere.length > 0 ? (
        <ProblemList problems={elsewhere} labels={RULE_LABELS} />
      ) : (
        "Put the marked fields right first."
      )}
    </Text>
  );
}
