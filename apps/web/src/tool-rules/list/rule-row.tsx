import { Badge, Box, Group, Menu, Switch, Text } from "@mantine/core";
import type { ToolRule } from "@rulebench/policy-core";
import { ArrowDownToLine, ArrowUpToLine, Copy, Pencil, Trash2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { type Finding, RuleFindings } from "../../analysis/findings.js";
import { EffectBadge, notifyUndo, RowMenu } from "../../ui/index.js";
import {
  duplicateRule,
  freeId,
  moveRule,
  positionOf,
  putRule,
  removeRule,
  switchRule,
} from "../draft/edits.js";
import type { Edit } from "../draft/use-draft.js";
import { ruleLink } from "../rule-link.js";
import { type Names, ruleSentence, ruleTitle } from "../wording/sentence.js";
import { Words } from "../wording/words.js";
import classes from "./rule-list.module.css";

export interface RuleRowProps {
  rule: ToolRule;
  names: Names;
  /** How the rule differs from the saved one. */
  mark: string | undefined;
  findings: readonly Finding[] | undefined;
  onEdit: (edit: Edit) => void;
  onOpen: (ruleId: string) => void;
}

export const RuleRow = memo(function RuleRow({
  rule,
  names,
  mark,
  findings,
  onEdit,
  onOpen,
}: RuleRowProps): ReactNode {
  const { id, enabled = true } = rule;
  const title = ruleTitle(rule);
  const item = (label: string, icon: ReactNode, edit: Edit): ReactNode => (
    <Menu.Item leftSection={icon} onClick={() => onEdit(edit)}>
      {label}
    </Menu.Item>
  );

  function remove(): void {
    let position = 0;
    onEdit((policy) => {
      position = positionOf(policy, id);
      return removeRule(policy, id);
    });
    notifyUndo(`Removed ${title} from the draft.`, () =>
      onEdit((policy) => {
        // A rule that has taken the id since stays.
        const back = positionOf(policy, id) < 0 ? rule : { ...rule, id: freeId(policy, id) };
        return moveRule(putRule(policy, undefined, back), back.id, position);
      }),
    );
  }

  return (
    <>
      <EffectBadge effect={rule.effect} w={66} visibleFrom="xs" {...(!enabled && { color: "gray" })} />
      <Box flex={1} miw={0}>
        <Group gap={8}>
          <a
            className={classes.title}
            href={ruleLink(id)}
            onClick={(event) => {
              if (event.ctrlKey || event.metaKey || event.shiftKey) return;
              event.preventDefault();
              onOpen(id);
            }}
          >
            {title}
          </a>
          {!enabled && (
            <Badge size="sm" color="gray">
              Off
            </Badge>
          )}
          {mark && (
            <Badge size="sm" color="blue">
              {mark}
            </Badge>
          )}
          {findings && <RuleFindings findings={findings} compact />}
        </Group>
        <Text size="sm" lineClamp={2}>
          <Words phrase={ruleSentence(rule, names)} />
        </Text>
      </Box>
      <Switch
        aria-label={`Enable ${title}`}
        checked={enabled}
        onChange={() => onEdit((policy) => switchRule(policy, rule, !enabled))}
      />
      <RowMenu name={title}>
        <Menu.Item leftSection={<Pencil size={14} />} onClick={() => onOpen(id)}>
          Edit
        </Menu.Item>
        {item("Duplicate", <Copy size={14} />, (policy) => duplicateRule(policy, rule))}
        {item("Move to top", <ArrowUpToLine size={14} />, (policy) => moveRule(policy, id, 0))}
        {item("Move to bottom", <ArrowDownToLine size={14} />, (policy) => moveRule(policy, id, Infinity))}
        <Menu.Item leftSection={<Trash2 size={14} />} color="red" onClick={remove}>
          Remove
        </Menu.Item>
      </RowMenu>
    </>
  );
});
