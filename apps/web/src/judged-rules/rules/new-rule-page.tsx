import { Button, Group } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Navigate } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { ErrorAlert, Page, UnsavedChangesGuard } from "../../ui/index.js";
import { refreshRules } from "../queries.js";
import { contentOf, isSameContent, NEW_RULE } from "./rule-content.js";
import { RuleFields } from "./rule-fields.js";

export function NewRulePage(): ReactNode {
  const [rule, change] = useSetState(NEW_RULE);
  const create = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/rules", { body: contentOf(rule) })),
    onSuccess: refreshRules,
  });
  if (create.isSuccess) return <Navigate to={`/rules/${create.data.id}/test-cases`} replace />;
  return (
    <Page title="New rule" back={{ label: "Rules", to: "/rules" }}>
      <RuleFields rule={rule} onChange={change} />
      <ErrorAlert title="The rule was not saved" error={create.error} />
      <Group>
        <Button disabled={!rule.statement.trim()} loading={create.isPending} onClick={() => create.mutate()}>
          Create rule
        </Button>
      </Group>
      <UnsavedChangesGuard when={!isSameContent(rule, NEW_RULE)} />
    </Page>
  );
}
