import { Alert, Button, Group, Select, Text } from "@mantine/core";
import type { PolicyDocument } from "@rulebench/policy-core";
import { Download, ListOrdered, Plus, SearchX, Upload } from "lucide-react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { useFindings } from "../analysis/findings.js";
import { PermissionsPage } from "../permissions/permissions-page.js";
import { count, EFFECT_LOOKS, Empty, Loaded, Panel, SearchInput, useUrlFilters } from "../ui/index.js";
import { changesBetween } from "./draft/changes.js";
import { moveRule, positionOf } from "./draft/edits.js";
import { type Drafting, useDraft } from "./draft/use-draft.js";
import { EffectChoice } from "./effect-choice.js";
import { EntriesPanel } from "./entries/entries-panel.js";
import { exportPolicy } from "./export-policy.js";
import { RuleDrawer } from "./form/rule-drawer.js";
import { ImportDialog } from "./import-dialog.js";
import { RuleList } from "./list/rule-list.js";
import { RuleRow } from "./list/rule-row.js";
import { useListedRules } from "./list/use-listed-rules.js";
import type { SavedRules } from "./queries.js";
import { CHANGE_LOOKS } from "./saving/change-list.js";
import { SaveBar } from "./saving/save-bar.js";
import { useNames } from "./wording/use-names.js";

const EFFECT_FILTERS = [
  { value: "", label: "Any effect" },
  ...Object.entries(EFFECT_LOOKS).map(([value, { label }]) => ({ value, label })),
];

export function ToolRulesPage(): ReactNode {
  const { saved, ...drafting } = useDraft();
  return (
    <PermissionsPage>
      <Loaded query={saved}>{(rules) => <Editor {...drafting} saved={rules} />}</Loaded>
    </PermissionsPage>
  );
}

function Editor({
  saved,
  draft,
  edit: onEdit,
  replace,
}: Omit<Drafting, "saved"> & { saved: SavedRules }): ReactNode {
  const names = useNames();
  const [filters, setFilters] = useUrlFilters({ search: "", effect: "", rule: "", add: "" });
  const [preview, setPreview] = useState<PolicyDocument>();

  const { policy } = draft ?? saved;
  const changes = useMemo(() => (draft ? changesBetween(draft.base.policy, draft.policy) : []), [draft]);
  const marks = useMemo(
    () =>
      new Map(
        changes.flatMap((change) =>
          "rule" in change ? [[change.rule.id, CHANGE_LOOKS[change.kind].children]] : [],
        ),
      ),
    [changes],
  );
  const findings = useFindings(preview ?? policy);
  const listed = useListedRules(policy.rules, names, filters.search, filters.effect);

  const onOpen = useCallback((rule: string) => setFilters({ rule }), [setFilters]);
  // Once open, a form stays open, even if its rule is removed elsewhere.
  const [openId, setOpenId] = useState("");
  if (openId !== filters.rule && (filters.rule === "" || positionOf(policy, filters.rule) >= 0))
    setOpenId(filters.rule);

  function close(): void {
    setFilters({ rule: null, add: null });
  }

  return (
    <>
      {filters.rule !== openId && (
        <Alert color="yellow" p="sm" withCloseButton closeButtonLabel="Dismiss" onClose={close}>
          No rule here has the id “{filters.rule}”. If it was removed, Revisions shows when and by whom.
        </Alert>
      )}
      <Group gap="xs">
        <SearchInput
          label="Search rules"
          value={filters.search}
          onChange={(search) => setFilters({ search })}
        />
        <Select
          w={130}
          aria-label="Show effect"
          data={EFFECT_FILTERS}
          value={filters.effect}
          onChange={(effect) => setFilters({ effect })}
        />
        <Group gap="xs" ml="auto">
          <Button
            variant="default"
            leftSection={<Upload size={14} />}
            onClick={() => setFilters({ add: "file" })}
          >
            Import
          </Button>
          <Button
            variant="default"
            leftSection={<Download size={14} />}
            onClick={() => exportPolicy(policy, draft ? "tool-rules-draft" : "tool-rules")}
          >
            Export
          </Button>
          <Button
            variant={draft ? "default" : "filled"}
            leftSection={<Plus size={14} />}
            onClick={() => setFilters({ add: "rule" })}
          >
            Add rule
          </Button>
        </Group>
      </Group>

      <Panel
        flush
        title={`${listed.length < policy.rules.length ? `${listed.length.toLocaleString("en")} of ` : ""}${count(policy.rules.length, "rule")}`}
        description="Read from the top. The first that matches decides."
        actions={
          <>
            <Text size="sm" c="dimmed">
              When no rule matches
            </Text>
            <EffectChoice
              label="Workspace default"
              value={policy.default}
              onChange={(effect) => onEdit((current) => ({ ...current, default: effect }))}
            />
          </>
        }
      >
        {listed.length > 0 ? (
          <RuleList
            listed={listed}
            onMove={(id, position) => onEdit((current) => moveRule(current, id, position))}
          >
            {(rule) => (
              <RuleRow
                rule={rule}
                names={names}
                mark={marks.get(rule.id)}
                findings={findings.get(rule.id)}
                onEdit={onEdit}
                onOpen={onOpen}
              />
            )}
          </RuleList>
        ) : policy.rules.length > 0 ? (
          <Empty icon={SearchX} title="No rule matches these filters" />
        ) : (
          <Empty icon={ListOrdered} title="No tool rules yet">
            The workspace default decides every call. Add a rule, or import a policy file.
          </Empty>
        )}
      </Panel>

      <EntriesPanel section="memory" policy={policy} onEdit={onEdit} />
      <EntriesPanel section="redact" policy={policy} onEdit={onEdit} />

      {draft && <SaveBar saved={saved} draft={draft} changes={changes} onReplace={replace} />}
      {(openId !== "" || filters.add === "rule") && (
        <RuleDrawer
          key={openId}
          ruleId={openId || undefined}
          policy={policy}
          names={names}
          findings={findings}
          onPreview={setPreview}
          onEdit={onEdit}
          onClose={close}
        />
      )}
      {filters.add === "file" && (
        <ImportDialog
          current={policy}
          onClose={close}
          onImport={(imported) => {
            onEdit(() => imported);
            close();
          }}
        />
      )}
    </>
  );
}
