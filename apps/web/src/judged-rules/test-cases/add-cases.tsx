import { Button } from "@mantine/core";
import { History, Plus, Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { count, notifyFailure, notifySuccess, useAction } from "../../ui/index.js";
import { at, refreshRules } from "../queries.js";
import { FromHistoryDialog } from "./from-history-dialog.js";
import { TestCaseDialog } from "./test-case-dialog.js";

function GenerateButton({ ruleId }: { ruleId: string }): ReactNode {
  const add = useAction({
    async mutationFn() {
      const added = await unwrap(
        api.POST("/api/v1/rules/{id}/test-cases/generate", { ...at(ruleId), body: {} }),
      );
      if (added.length === 0) throw new Error("The model wrote only cases that this rule already has.");
      await refreshRules();
      notifySuccess(`Added ${count(added.length, "model-labelled case")}. Check the expected verdicts.`);
    },
    onError: (error) => notifyFailure("No cases were added", error),
  });
  return (
    <Button
      size="xs"
      variant="default"
      leftSection={<Sparkles size={14} />}
      loading={add.isPending}
      onClick={() => add.mutate()}
    >
      Generate
    </Button>
  );
}

/** A button for each of the three sources of test cases. */
export function AddCases({ ruleId }: { ruleId: string }): ReactNode {
  const [adding, setAdding] = useState(false);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button size="xs" variant="default" leftSection={<Plus size={14} />} onClick={() => setAdding(true)}>
        Add case
      </Button>
      <GenerateButton ruleId={ruleId} />
      <Button
        size="xs"
        variant="default"
        leftSection={<History size={14} />}
        onClick={() => setChoosing(true)}
      >
        From history
      </Button>
      {choosing && <FromHistoryDialog ruleId={ruleId} onClose={() => setChoosing(false)} />}
      {adding && (
        <TestCaseDialog
          title="Add test case"
          keptAs={`new.${ruleId}`}
          save={(body) => unwrap(api.POST("/api/v1/rules/{id}/test-cases", { ...at(ruleId), body }))}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
