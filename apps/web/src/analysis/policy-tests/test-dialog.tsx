import { Alert, Group, Input, Select, Stack, TextInput } from "@mantine/core";
import type { PolicyTest } from "@rulebench/policy-core/analysis";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { useDraft } from "../../tool-rules/draft/use-draft.js";
import { EffectChoice } from "../../tool-rules/effect-choice.js";
import { ruleTitle } from "../../tool-rules/wording/sentence.js";
import {
  ConfirmDialog,
  formatJson,
  JsonEditor,
  notifySuccess,
  parseJson,
  parseJsonObject,
} from "../../ui/index.js";
import { CallSummary } from "../call-summary.js";
import { TESTS_KEY } from "../queries.js";

interface TestDialogProps {
  /** With an id, the saved test is replaced. */
  test: PolicyTest & { id?: string };
  masked?: readonly string[];
  onClose: () => void;
}

/** A choice's value is its `rule_id` as JSON, so that no id can pass for one of the two other choices. */
const ANY_RULE = "any";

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
  const { id, call, answers = [] } = test;
  const [name, setName] = useState(test.name);
  const [effect, setEffect] = useState(test.expect.effect);
  const [decider, setDecider] = useState(
    test.expect.rule_id === undefined ? ANY_RULE : JSON.stringify(test.expect.rule_id),
  );
  const [paramsText, setParamsText] = useState(() => formatJson(call.params));
  const [answersText, setAnswersText] = useState(() => formatJson(answers));
  const choices = useDeciderChoices(test.expect.rule_id);
  const [params, typedAnswers] = [parseJsonObject(paramsText), parseJson(answersText.trim() || "[]")];

  const queryClient = useQueryClient();
  const save = useMutation({
    mutationFn: (body: PolicyTest) =>
      id === undefined
        ? unwrap(api.POST("/api/v1/policy-tests", { body }))
        : unwrap(api.PUT("/api/v1/policy-tests/{id}", { params: { path: { id } }, body })),
    async onSuccess() {
      await queryClient.invalidateQueries({ queryKey: TESTS_KEY });
      notifySuccess(
        id === undefined ? "Saved. The test is under Permissions, in Tests." : "The test is saved.",
      );
      onClose();
    },
  });

  function confirm(): void {
    if (!params.ok || !typedAnswers.ok) return;
    save.mutate({
      name: name.trim(),
      call: { ...call, params: params.value },
      answers: answers.length > 0 ? (typedAnswers.value as PolicyTest["answers"]) : undefined,
      expect: { effect, rule_id: decider === ANY_RULE ? undefined : JSON.parse(decider) },
    });
  }

  return (
    <ConfirmDialog
      title={id === undefined ? "Save as test" : "Edit test"}
      confirmLabel="Save test"
      size="lg"
      disabled={name.trim() === "" || !params.ok || !typedAnswers.ok}
      loading={save.isPending}
      error={save.error}
      onConfirm={confirm}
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
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Group align="flex-start">
          <Input.Wrapper label="Expected effect" labelElement="div">
            <div>
              <EffectChoice label="Expected effect" value={effect} onChange={setEffect} />
            </div>
          </Input.Wrapper>
          <Select
            label="Decided by"
            flex="1 1 200px"
            searchable
            limit={100}
            allowDeselect={false}
            data={choices}
            value={decider}
            onChange={(value) => setDecider(value ?? ANY_RULE)}
          />
        </Group>
        {masked.length > 0 && (
          <Alert color="yellow" p="sm">
            Tool History masked {masked.join(", ")}. If a rule reads one of these, put a made-up value in its
            place: a test is stored as it is.
          </Alert>
        )}
        <JsonEditor label="Params JSON" objectOnly minRows={3} value={paramsText} onChange={setParamsText} />
        {answers.length > 0 && (
          <JsonEditor
            label="Classifier answers"
            description="A test runs no classifier. It uses these."
            minRows={3}
            value={answersText}
            onChange={setAnswersText}
          />
        )}
      </Stack>
    </ConfirmDialog>
  );
}
