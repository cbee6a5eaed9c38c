import { Alert, Group, Input, Select, Stack, TextInput } from "@mantine/core";
import type { PolicyTest } from "@rulebench/policy-core/analysis";
import { type ReactNode, useMemo } from "react";
import { api, unwrap } from "../../api/index.js";
import { useDraft } from "../../tool-rules/draft/use-draft.js";
import { EffectChoice } from "../../tool-rules/effect-choice.js";
import { ruleTitle } from "../../tool-rules/wording/sentence.js";
import {
  EditDialog,
  formatJson,
  JsonEditor,
  notifySuccess,
  parseJson,
  parseJsonObject,
  useEdit,
} from "../../ui/index.js";
import { CallSummary } from "../call-summary.js";

interface TestDialogProps {
  /** With an id, the saved test is replaced. */
  test: PolicyTest & { id?: string; revision?: number };
  masked?: readonly string[];
  onClose: () => void;
}

/** A choice's value is its `rule_id` as JSON, so that no id can pass for one of the two other choices. */
const ANY_RULE = "any";

const LABELS = {
  call: "",
  expect: "",
  effect: "Expected effect",
  rule_id: "Decided by",
  params: "Params JSON",
  answers: "Classifier answers",
};

const parseAnswers = (text: string) => parseJson(text.trim() || "[]");

function parsedValue<Value>(parsed: { ok: true; value: Value } | { ok: false; message: string }): Value {
  if (!parsed.ok) throw new Error(parsed.message);
  return parsed.value;
}

function useDeciderChoices(current: string | null | undefined): { value: string; label: string }[] {
  const { saved, draft } = useDraft();
  const rules = (draft ?? saved.data)?.policy.rules;
  return useMemo(() => {
    const titles = new Map<string | null, string>([[null, "The workspace default"]]);
    if (current) titles.set(current, current);
    for (const rule of rules ?? []) titles.set(rule.id, ruleTitle(rule));
    return [
      { value: ANY_RULE, label: "Any rule, or the default" },
      ...[...titles].map(([id, label]) => ({ value: JSON.stringify(id), label })),
    ];
  }, [rules, current]);
}

export function TestDialog({ test, masked = [], onClose }: TestDialogProps): ReactNode {
  const { id, call, answers = [], earlier, time, memory, result } = test;
  const choices = useDeciderChoices(test.expect.rule_id);
  const edit = useEdit({
    name: id ? `test.${id}` : `new-test.${JSON.stringify(call)}`,
    saved: {
      name: test.name,
      effect: test.expect.effect,
      rule_id: test.expect.rule_id === undefined ? ANY_RULE : JSON.stringify(test.expect.rule_id),
      params: formatJson(call.params),
      answers: formatJson(answers),
    },
    revision: test.revision,
    labels: LABELS,
    save({ name, effect, rule_id, ...texts }, { revision }) {
      const body = {
        name: name.trim(),
        earlier,
        time,
        memory,
        result,
        call: { ...call, params: parsedValue(parseJsonObject(texts.params)) },
        answers:
          answers.length > 0
            ? (parsedValue(parseAnswers(texts.answers)) as PolicyTest["answers"])
            : undefined,
        expect: { ...test.expect, effect, rule_id: rule_id === ANY_RULE ? undefined : JSON.parse(rule_id) },
      };
      return id === undefined
        ? unwrap(api.POST("/api/v1/policy-tests", { body }))
        : unwrap(
            api.PUT("/api/v1/policy-tests/{id}", { params: { path: { id } }, body: { ...body, revision } }),
          );
    },
    onSaved() {
      notifySuccess(
        id === undefined ? "Saved. The test is under Permissions, in Tests." : "The test is saved.",
      );
      onClose();
    },
  });
  const { values } = edit;

  return (
    <EditDialog
      edit={edit}
      title={id === undefined ? "Save as test" : "Edit test"}
      confirmLabel="Save test"
      size="lg"
      disabled={
        values.name.trim() === "" || !parseJsonObject(values.params).ok || !parseAnswers(values.answers).ok
      }
      onClose={onClose}
    >
      <Stack gap="sm">
        <div>
          <CallSummary call={call} />
        </div>
        <TextInput
          label="Name"
          data-autofocus
          maxLength={1000}
          {...edit.field("name")}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Group align="flex-start">
          <Input.Wrapper label="Expected effect" labelElement="div">
            <div>
              <EffectChoice label="Expected effect" {...edit.field("effect")} />
            </div>
          </Input.Wrapper>
          <Select
            label="Decided by"
            flex="1 1 200px"
            searchable
            limit={100}
            allowDeselect={false}
            data={choices}
            {...edit.field("rule_id")}
          />
        </Group>
        {masked.length > 0 && (
          <Alert color="yellow" p="sm">
            Tool History masked {masked.join(", ")}. If a rule reads one of these, put a made-up value in its
            place: a test is stored as it is.
          </Alert>
        )}
        <JsonEditor label="Params JSON" objectOnly minRows={3} {...edit.field("params")} />
        {answers.length > 0 && (
          <JsonEditor
            label="Classifier answers"
            description="A test runs no classifier. It uses these."
            minRows={3}
            {...edit.field("answers")}
          />
        )}
      </Stack>
    </EditDialog>
  );
}
