import { Grid, VisuallyHidden } from "@mantine/core";
import { skipToken, useQuery } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { useMe } from "../api/index.js";
import { useDraft } from "../tool-rules/draft/use-draft.js";
import { EFFECT_LOOKS, Empty, Failed, Loading, Panel, ResultOf, useKept } from "../ui/index.js";
import { type CallFields, fieldsOfFragment, simulationOf } from "./call-fields.js";
import { CallForm } from "./call-form.js";
import { DecisionPanel } from "./decision-panel.js";
import { evaluate } from "./evaluate.js";
import { Notices } from "./notices.js";
import { SampleResult } from "./sample-result.js";
import { simulatorLink } from "./simulator-link.js";
import { Trace } from "./trace.js";

/** Browsers refuse addresses not much longer than this. */
const LONGEST_LINK = 1_000_000;

interface Typed {
  /** The fragment of the address that it was typed over. */
  over: string;
  fields: CallFields;
  /** The key of the location at which Evaluate was pressed. */
  submittedAt?: string;
}

/** The address holds the call that was evaluated, so a result can be shared, reloaded and gone back to. */
export function ToolCallSimulator(): ReactNode {
  const { hash, key } = useLocation();
  const navigate = useNavigate();
  const { workspace } = useMe();
  const { draft, saved } = useDraft();
  const linked = useMemo(() => fieldsOfFragment(hash), [hash]);
  const simulation = useMemo(() => simulationOf(linked), [linked]);

  // What is typed belongs to the call in the address that it was typed over. Another link shows its own call.
  const [typed, setTyped] = useKept<Typed>("simulator.tool-call");
  const isInAddress = typed?.submittedAt !== undefined && typed.submittedAt !== key;
  const fields = typed?.over === hash && !isInAddress ? typed.fields : linked;
  useEffect(() => {
    if (isInAddress) setTyped(undefined);
  }, [isInAddress, setTyped]);
  const savedRevision = saved.data?.revision ?? 0;
  const [markBlanks, setMarkBlanks] = useState(false);
  const [tooLong, setTooLong] = useState(false);

  const evaluation = useQuery({
    // Each press of Evaluate runs the classifiers once, and nothing else does.
    queryKey: ["simulation", key, hash],
    staleTime: "static",
    gcTime: 0,
    queryFn: simulation
      ? ({ client }) => evaluate(simulation, simulation.draft ? draft?.policy : undefined, client)
      : skipToken,
  });

  function submit(submitted: CallFields): void {
    const next = simulationOf({ ...submitted, draft: submitted.draft && draft !== undefined });
    const link = next && simulatorLink(next, workspace.id);
    setMarkBlanks(!link);
    setTooLong(!!link && link.length > LONGEST_LINK);
    if (!link || link.length > LONGEST_LINK) return;
    // The address follows a moment later, and the form must not fall back to the old call meanwhile.
    setTyped({ over: hash, fields: submitted, submittedAt: key });
    void navigate(link, { replace: !hash || link.endsWith(hash), preventScrollReset: true });
  }

  function result(): ReactNode {
    const { data, error } = evaluation;
    if (data && simulation) {
      const rulesNow = simulation.draft && draft ? draft.policy : Math.max(savedRevision, data.revision ?? 0);
      return (
        <ResultOf
          input={[fields, rulesNow]}
          madeFrom={[linked, data.revision ?? data.policy]}
          whenChanged="The call or the rules have changed. Evaluate it again."
        >
          <Notices
            simulation={simulation}
            evaluation={data}
            onUseTool={(tool) => submit({ ...fields, tool, pack: "" })}
          />
          <DecisionPanel
            masked={linked.masked}
            evaluation={data}
            link={location.origin + simulatorLink(simulation, workspace.id)}
          />
          {data.explanation.redact && <SampleResult entries={data.explanation.redact} />}
          <Trace explanation={data.explanation} policy={data.policy} user={data.call.user} />
        </ResultOf>
      );
    }
    return (
      <Panel flush>
        {error ? (
          <Failed title="This call could not be evaluated" error={error} onRetry={() => submit(fields)} />
        ) : simulation ? (
          <Loading label="Evaluating…" />
        ) : (
          <Empty icon={FlaskConical} title="See what the rules would decide">
            Choose a person and a tool, then Evaluate. The tool is not run, and nothing is recorded in Tool
            History. Classifiers do run.
          </Empty>
        )}
      </Panel>
    );
  }

  return (
    <Grid gap="md">
      <Grid.Col span={{ base: 12, md: 4 }}>
        <Panel title="Call">
          <CallForm
            fields={fields}
            hasDraft={draft !== undefined}
            markBlanks={markBlanks}
            paramsError={
              tooLong
                ? "These params are too long for the Simulator. Shorten the values that no rule reads."
                : undefined
            }
            evaluating={evaluation.isFetching}
            onChange={(changed) => setTyped({ over: hash, fields: changed })}
            onEvaluate={() => submit(fields)}
          />
        </Panel>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 8 }}>
        {result()}
        <VisuallyHidden role="status">
          {evaluation.data &&
            `${EFFECT_LOOKS[evaluation.data.explanation.effect].decided}. ${evaluation.data.explanation.reason}`}
        </VisuallyHidden>
      </Grid.Col>
    </Grid>
  );
}
