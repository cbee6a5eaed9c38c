import { Anchor, Button, Code, Drawer, Group, Stack, Text, Title } from "@mantine/core";
import { describeApprovers } from "@rulebench/policy-core";
import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { SaveAsTest } from "../analysis/save-as-test.js";
import { useMe, useMembers } from "../api/index.js";
import { simulatorLink } from "../simulator/simulator-link.js";
import {
  Details,
  EffectBadge,
  Identifier,
  JsonView,
  Loaded,
  Time,
  useTopDialog,
  Wrappable,
} from "../ui/index.js";
import { DecidedBy, Monitored, OutcomeOf, StatusOf } from "./call-parts.js";
import { DeleteCall } from "./delete-call.js";
import { type RecordedCall, useCall, useMemberOf } from "./queries.js";
import { SessionTimeline } from "./session-timeline.js";

export function CallDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const call = useCall(id);
  return (
    <Drawer
      {...useTopDialog()}
      opened
      position="right"
      size="lg"
      title="Tool call"
      onClose={onClose}
      closeButtonProps={{ "aria-label": "Close" }}
    >
      <Loaded query={call}>{(data) => <CallDetails call={data} onDeleted={onClose} />}</Loaded>
    </Drawer>
  );
}

function CallDetails({ call, onDeleted }: { call: RecordedCall; onDeleted: () => void }): ReactNode {
  const isAdmin = useMe().role === "admin";
  const members = useMembers().data;
  const member = useMemberOf()(call);
  const {
    tool,
    pack,
    user,
    agent,
    source,
    params,
    cwd,
    session,
    origin,
    decided_by,
    answer,
    reading,
    outcome,
  } = call;
  const toolCall = { tool, pack, user, agent, source, params, cwd, session, origin };
  const masked = [...call.masked, ...call.masked_attributes.map((name) => `user.attributes.${name}`)];

  const facts = {
    Time: <Time value={call.time} exact />,
    Person: (
      <Wrappable>{`${member?.name ?? user.id} (${[user.role, ...user.groups].join(", ")})${call.is_member ? "" : ", not a member"}`}</Wrappable>
    ),
    Agent: agent && <Wrappable>{agent}</Wrappable>,
    "Tool pack": pack && <Wrappable>{pack}</Wrappable>,
    Source: source,
    Folder: cwd && <Identifier>{cwd}</Identifier>,
    "Decided by": <DecidedBy call={call} />,
    "Decided as": reading && (
      <Wrappable>
        {`${reading.tool}${reading.pack ? ` in ${reading.pack}` : ""}, by ${reading.agent ?? "no agent"}, from ${reading.source}${reading.rewritten ? ", as the host rewrites it" : ""}`}
      </Wrappable>
    ),
    "Without shadow mode": call.status === "shadow" && <EffectBadge effect={call.effect} decided />,
    "Who may answer": describeApprovers(call),
    Request: call.approval && (
      <Anchor component={Link} to={`/approvals/${call.approval.id}`} inherit>
        Open in Approvals
      </Anchor>
    ),
    "Answered by": answer?.by && (
      <Wrappable>{members?.find(({ id }) => id === answer.by)?.name ?? answer.by}</Wrappable>
    ),
    Note: answer?.note,
    Rules: call.revision === null ? "None at hand" : `Revision ${call.revision}`,
    "Recorded by": call.recorded_by.name,
    Traceparent: call.traceparent && <Code style={{ userSelect: "all" }}>{call.traceparent}</Code>,
    Outcome: <OutcomeOf call={call} />,
    "Redacted by": outcome?.redacted_by?.join(", "),
    Took: outcome?.duration_ms !== undefined && `${Math.round(outcome.duration_ms).toLocaleString()} ms`,
  };

  return (
    <Stack>
      <Stack gap={4}>
        <Group gap="xs">
          <StatusOf call={call} />
          <Identifier fw={600} miw={0}>
            {tool}
          </Identifier>
        </Group>
        <Text size="sm">{call.reason}</Text>
        <Monitored call={call} />
        {call.unknown?.map(({ rule_id, condition, why }) => (
          <Text key={`${rule_id} ${condition}`} size="sm" c="dimmed">
            Condition {condition + 1} of {rule_id} was unknown. {why}
          </Text>
        ))}
      </Stack>

      {isAdmin && (
        <Group gap="xs">
          <Button
            component={Link}
            to={simulatorLink({
              ...toolCall,
              user: member?.id ?? user,
              masked: member ? call.masked : masked,
            })}
            size="xs"
            leftSection={<FlaskConical size={14} />}
          >
            Open in Simulator
          </Button>
          {decided_by !== "refusal" && (
            <SaveAsTest
              call={toolCall}
              decision={{ ...call, decided_by }}
              answers={call.classifiers}
              masked={masked}
            />
          )}
          <DeleteCall id={call.id} onDeleted={onDeleted} />
        </Group>
      )}

      <Details items={facts} />

      <Section title="Params">
        <JsonView value={params} />
        {masked.length > 0 && (
          <Text size="sm" c="dimmed">
            Masked, wholly or in part: <Code>{masked.join(", ")}</Code>
          </Text>
        )}
      </Section>
      {call.classifiers.map(({ classifier, answer, error }) => (
        <Section
          key={JSON.stringify(classifier)}
          title={`Classifier: ${"tool" in classifier ? classifier.tool : "a judged rule"}`}
        >
          {error === undefined ? <JsonView value={answer} /> : <Text size="sm">It failed: {error}</Text>}
        </Section>
      ))}
      {outcome?.result !== undefined && (
        <Section title="Result">
          <JsonView value={outcome.result} />
        </Section>
      )}
      {outcome?.result_omitted && (
        <Section title="Result">It was not kept: it was too large, or could not be masked.</Section>
      )}
      {outcome?.error && <Section title="Error">{outcome.error}</Section>}
      {session && (
        <Section title="Session">
          <Identifier>{session}</Identifier>
          <SessionTimeline call={call} />
        </Section>
      )}
    </Stack>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={6} fz="sm">
      <Title order={3}>{title}</Title>
      {children}
    </Stack>
  );
}
