import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { api, unwrap } from "../../api/index.js";
import { EditNotices, Page, useEdit } from "../../ui/index.js";
import { contentOf, FIELD_LABELS, NEW_RULE } from "./rule-content.js";
import { RuleFields } from "./rule-fields.js";

export function NewRulePage(): ReactNode {
  const navigate = useNavigate();
  const edit = useEdit({
    name: "rule.new",
    saved: NEW_RULE,
    labels: FIELD_LABELS,
    comparable: contentOf,
    save: (rule) => unwrap(api.POST("/api/v1/rules", { body: contentOf(rule) })),
    onSaved: ({ id }) => navigate(`/rules/${id}/test-cases`, { replace: true }),
  });
  return (
    <Page title="New rule" back={{ label: "Rules", to: "/rules" }}>
      <RuleFields rule={edit.values} onChange={edit.set} />
      <EditNotices edit={edit} errorTitle="The rule was not saved" />
      <Group>
        <Button disabled={!edit.values.statement.trim()} loading={edit.isPending} onClick={edit.submit}>
          Create rule
        </Button>
      </Group>
    </Page>
  );
}
