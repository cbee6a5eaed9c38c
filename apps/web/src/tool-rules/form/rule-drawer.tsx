import { Button, Drawer, Group, Stack, Text } from "@mantine/core";
import type { PolicyDocument, Problem, ToolRule } from "@rulebench/policy-core";
import { type FormEvent, type ReactNode, useEffect, useMemo, useReducer, useState } from "react";
import { flushSync } from "react-dom";
import { type Finding, RuleFindings } from "../../analysis/findings.js";
import { ConfirmDialog, ProblemList, UnsavedChangesGuard } from "../../ui/index.js";
import { sameRule } from "../draft/changes.js";
import { freeId, moveRule, positionOf, putRule, removeRule } from "../draft/edits.js";
import type { Edit } from "../draft/use-draft.js";
import { type Names, ruleSentence, ruleTitle } from "../wording/sentence.js";
import { Words } from "../wording/words.js";
import { readRule } from "./read-rule.js";
import classes from "./rule-drawer.module.css";
import { RuleFields } from "./rule-fields.js";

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
  ...live
}: RuleDrawerProps): ReactNode {
  // The form belongs to the rules as they were when it opened. If someone saves meanwhile, that is a conflict.
  const [{ policy, onEdit }] = useState(live);
  const original = policy.rules[positionOf(policy, ruleId)];
  const originalPosition = (original ? positionOf(policy, ruleId) : policy.rules.length) + 1;
  const [initial] = useState<ToolRule>(original ?? { id: "", effect: "block" });

  const [typed, changeTyped] = useReducer(
    (rule, changes: Partial<ToolRule>) => ({ ...rule, ...changes }),
    initial,
  );
  const [position, setPosition] = useState<number | string>(originalPosition);
  const [markBlanks, setMarkBlanks] = useState(false);
  const [leaving, setLeaving] = useState(false);

  const others = useMemo(() => (original ? removeRule(policy, original.id) : policy), [policy, original]);
  const suggestedId = useMemo(
    () => original?.id ?? freeId(others, typed.name ?? ""),
    [original, others, typed.name],
  );
  const read = useMemo(
    () => readRule({ ...typed, id: typed.id.trim() || suggestedId }, others),
    [typed, suggestedId, others],
  );
  const moved = position !== "" && position !== originalPosition;
  const changed = moved || (typed !== initial && !(read.ok && sameRule(read.value, original)));

  const edit = useMemo((): Edit | undefined => {
    if (!read.ok) return undefined;
    return (current) => {
      const put = putRule(current, original?.id ?? read.value.id, read.value);
      return moved ? moveRule(put, read.value.id, Number(position) - 1) : put;
    };
  }, [read, original, moved, position]);

  useEffect(() => {
    const timer = setTimeout(() => onPreview(edit?.(policy)), PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [edit, policy, onPreview]);
  useEffect(() => () => onPreview(undefined), [onPreview]);

  function apply(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (edit) {
      onEdit(edit);
      onClose();
    } else {
      flushSync(() => setMarkBlanks(true));
      event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    }
  }

  const close = (): void => (changed ? setLeaving(true) : onClose());
  const found = read.ok && findings.get(read.value.id);
  return (
    <Drawer
      opened
      size={860}
      title={original ? ruleTitle(original) : "New tool rule"}
      closeOnEscape={!leaving}
      trapFocus={!leaving}
      onClose={close}
      classNames={{ content: classes.content, body: classes.body }}
    >
      <form className={classes.form} onSubmit={apply}>
        <div className={classes.fields}>
          <RuleFields
            rule={typed}
            suggestedId={suggestedId}
            position={position}
            problems={read.ok ? NO_PROBLEMS : read.problems}
            markBlanks={markBlanks}
            onChange={changeTyped}
            onMove={setPosition}
          />
        </div>
        <Stack gap="sm" className={classes.footer}>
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
              <Button type="submit">{original ? "Apply" : "Add rule"}</Button>
            </Group>
          </Group>
        </Stack>
      </form>
      <UnsavedChangesGuard when={changed} />
      {leaving && (
        <ConfirmDialog
          title="Discard what you typed?"
          confirmLabel="Discard"
          cancelLabel="Keep editing"
          danger
          onConfirm={onClose}
          onClose={() => setLeaving(false)}
        >
          This rule's form has changes that you have not applied.
        </ConfirmDialog>
      )}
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
      {elsewhere.length > 0 ? <ProblemList problems={elsewhere} /> : "Put the marked fields right first."}
    </Text>
  );
}
