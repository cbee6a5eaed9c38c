import { Button } from "@mantine/core";
import { History, type LucideIcon, Plus, Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../../api/index.js";
import { count, notifyFailure, notifySuccess, useAction } from "../../ui/index.js";
import { at, refreshRules } from "../queries.js";
import { TestCaseDialog } from "./test-case-dialog.js";

interface SourceProps {
  ruleId: string;
  route: "generate" | "from-history";
  label: string;
  icon: LucideIcon;
  whenNone: string;
}

function SourceButton({ ruleId, route, label, icon: Icon, whenNone }: SourceProps): ReactNode {
  const add = useAction({
    async mutationFn() {
      const added = await unwrap(
        api.POST(`/api/v1/rules/{id}/test-cases/${route}`, { ...at(ruleId), body: {} }),
      );
      if (added.length === 0) throw new Error(whenNone);
      await refreshRules();
      notifySuccess(`Added ${count(added.length, "model-labelled case")}. Check the expected verdicts.`);
    },
    onError: (error) => notifyFailure("No cases were added", error),
  });
  return (
    <Button
      size="xs"
      variant="default"
      leftSection={<Icon size={14} />}
      loading={add.isPending}
      onClick={() => add.mutate()}
    >
      {label}
    </Button>
  );
}

/** A button for each of the three sources of test cases. */
export function AddCases({ ruleId }: { ruleId: string }): ReactNode {
  const [adding, setAdding] = useState(false);
  return (
    <>
      <Button size="xs" variant="default" leftSection={<Plus size={14} />} onClick={() => setAdding(true)}>
        Add case
      </Button>
      <SourceButton
        ruleId={ruleId}
        route="generate"
        label="Generate"
        icon={Sparkles}
        whenNone="The model wrote only cases that this rule already has."
      />
      <SourceButton
        ruleId={ruleId}
        route="from-history"
        label="From history"
        icon={History}
        whenNone="There is no past evaluation of this rule that you may read and that is not a case already."
      />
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
