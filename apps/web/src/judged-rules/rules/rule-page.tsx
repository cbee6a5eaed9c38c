import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Archive, FlaskConical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, Outlet, useParams } from "react-router";
import { api, unwrap, useMe } from "../../api/index.js";
import { ConfirmDialog, Loaded, Page, useAction } from "../../ui/index.js";
import { RuleBadges } from "../badges.js";
import { at, type JudgedRule, RULES_KEY, refreshRules } from "../queries.js";
import { DRAFT_STATUSES } from "./rule-content.js";

const LONGEST_TITLE = 110;

function RetireButton({ rule }: { rule: JudgedRule }): ReactNode {
  const me = useMe();
  const [asking, setAsking] = useState(false);
  const retire = useAction({
    mutationFn: () => unwrap(api.POST("/api/v1/rules/{id}/retire", at(rule.id))),
    onSuccess: () => refreshRules().then(() => setAsking(false)),
  });
  const isOwnDraft = rule.author.id === me.id && DRAFT_STATUSES.includes(rule.status);
  if (rule.status === "RETIRED" || (me.role !== "admin" && !isOwnDraft)) return null;
  return (
    <>
      <Button variant="default" leftSection={<Archive size={14} />} onClick={() => setAsking(true)}>
        Retire
      </Button>
      {asking && (
        <ConfirmDialog
          title="Retire this rule?"
          confirmLabel="Retire"
          danger
          loading={retire.isPending}
          error={retire.error}
          onConfirm={retire.mutate}
          onClose={() => setAsking(false)}
        >
          It is no longer judged, and a tool rule that uses it as a classifier gets no answer. Its revisions,
          test cases and audit entries stay.
        </ConfirmDialog>
      )}
    </>
  );
}

/** The frame of a rule's tabs, which get the rule as their outlet's context. */
export function RulePage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: [RULES_KEY, id],
    queryFn: () => unwrap(api.GET("/api/v1/rules/{id}", at(id))),
  });
  const tabs = [
    { label: "Definition", to: `/rules/${id}`, end: true },
    { label: "Test Cases", to: `/rules/${id}/test-cases` },
    { label: "Revisions", to: `/rules/${id}/revisions` },
  ];
  return (
    <Loaded query={query}>
      {(rule) => (
        <Page
          title={
            rule.statement.length > LONGEST_TITLE
              ? `${rule.statement.slice(0, LONGEST_TITLE).replace(/\s+\S*$/, "")}…`
              : rule.statement
          }
          back={{ label: "Rules", to: "/rules" }}
          badges={<RuleBadges rule={rule} />}
          tabs={tabs}
          actions={
            <>
              <Button
                variant="default"
                component={Link}
                to={`/playground?rules=${id}`}
                leftSection={<FlaskConical size={14} />}
              >
                Try in Playground
              </Button>
              <RetireButton rule={rule} />
            </>
          }
        >
          <Outlet key={id} context={rule} />
        </Page>
      )}
    </Loaded>
  );
}
