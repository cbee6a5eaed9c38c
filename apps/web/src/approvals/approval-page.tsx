import { Stack, Text } from "@mantine/core";
import { describeApprovers, showUnseen, type TraceEntry } from "@rulebench/policy-core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { api, unwrap } from "../api/index.js";
import { ConditionResults } from "../conditions/index.js";
import { Details, Identifier, Loaded, Page, Panel, Time, Wrappable } from "../ui/index.js";
import { AnswerForm } from "./answer-form.js";
import { ApprovalStatus, personOf, valueText } from "./approval-parts.js";
import { EarlierCalls } from "./earlier-calls.js";
import { APPROVALS_KEY, type ApprovalDetails, REFRESH_MS } from "./queries.js";

export function ApprovalPage(): ReactNode {
  const { id = "" } = useParams();
  const approval = useQuery({
    queryKey: [APPROVALS_KEY, "one", id],
    queryFn: () => unwrap(api.GET("/api/v1/approvals/{id}", { params: { path: { id } } })),
    refetchInterval: ({ state: { data } }) =>
      data?.status === "pending" || data?.status === "approved" ? REFRESH_MS : false,
  });
  return (
    <Page
      title="Request for approval"
      back={{ label: "Approvals", to: "/approvals" }}
      badges={approval.data && <ApprovalStatus approval={approval.data} />}
    >
      <Loaded query={approval}>{(data) => <Request approval={data} />}</Loaded>
    </Page>
  );
}

function Request({ approval }: { approval: ApprovalDetails }): ReactNode {
  const { call, answer, status, trace = [] } = approval;
  const conditions =
    (trace as TraceEntry[]).find(({ rule_id }) => rule_id === call.rule_id)?.conditions ?? [];
  return (
    <Stack maw={760}>
      <Panel title="What is asked">
        <Details
          items={{
            Tool: (
              <Identifier>{showUnseen(call.pack ? `${call.tool} in ${call.pack}` : call.tool)}</Identifier>
            ),
            For: personOf(approval),
            Agent: call.agent && showUnseen(call.agent),
            Folder: call.cwd && showUnseen(call.cwd),
            [answer?.approved ? "Approved by" : "Denied by"]: answer?.by.name,
            Note: answer?.note,
          }}
        />
      </Panel>
      <Values title="With these values" values={call.params} />
      <Values title="As the host will use them" values={call.origin?.rewritten} />
      <Values title="Where links lead" values={call.origin?.links} />
      <Panel title="Why it needs approval">
        <Stack gap="xs">
          <Text size="sm">
            <Wrappable>{call.reason}</Wrappable>
          </Text>
          {conditions.length > 0 && <ConditionResults conditions={conditions} />}
        </Stack>
      </Panel>
      {approval.can_answer && <AnswerForm id={approval.id} />}
      <Panel title="The request">
        <Details
          items={{
            Asked: <Time value={approval.created_at} />,
            Expires: (status === "pending" || status === "approved") && <Time value={approval.expires_at} />,
            "Who may answer": describeApprovers(approval) ?? "That person, or an admin",
          }}
        />
      </Panel>
      {!!approval.earlier_calls?.items.length && (
        <EarlierCalls id={approval.id} first={approval.earlier_calls} />
      )}
    </Stack>
  );
}

/** No value is shortened, since what is left off could be what matters. */
function Values({ title, values = {} }: { title: string; values: object | undefined }): ReactNode {
  const entries = Object.entries(values).map(([name, value]) => [showUnseen(name), valueText(value, 2)]);
  if (entries.length === 0) return null;
  return (
    <Panel title={title}>
      <Details items={Object.fromEntries(entries)} />
    </Panel>
  );
}
