import { Alert, Code, List, Text } from "@mantine/core";
import type { FieldProblem } from "@rulebench/client";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { errorMessage, fieldProblems } from "./errors.js";
import { type FieldLabels, fieldName } from "./field-names.js";

const MOST_PROBLEMS_SHOWN = 20;

interface ProblemListProps {
  problems: readonly FieldProblem[];
  /** For a form. Without them a path is shown as it is, which suits a file. */
  labels?: FieldLabels | undefined;
}

export function ProblemList({ problems, labels }: ProblemListProps): ReactNode {
  const hidden = problems.length - MOST_PROBLEMS_SHOWN;
  return (
    <List
      size="sm"
      spacing={2}
      listStyleType={problems.length > 1 ? "disc" : "none"}
      pl={problems.length > 1 ? "md" : 0}
    >
      {problems.slice(0, MOST_PROBLEMS_SHOWN).map(({ path, message }) => (
        <List.Item key={`${path} ${message}`}>
          {path && (labels ? <b>{fieldName(path, labels)}:</b> : <Code>{path}</Code>)} {message}
        </List.Item>
      ))}
      {hidden > 0 && <List.Item>and {hidden} more</List.Item>}
    </List>
  );
}

interface ErrorAlertProps {
  error: unknown;
  title?: string | undefined;
  labels?: FieldLabels | undefined;
}

/** A failed action, with each field at fault named as on the screen. Renders nothing when there is no error. */
export function ErrorAlert({ error, title, labels = {} }: ErrorAlertProps): ReactNode {
  if (!error) return null;
  const problems = fieldProblems(error);
  const message = errorMessage(error);
  const onlyRepeatsAProblem = problems.some((problem) => message.includes(problem.message));
  return (
    <Alert color="red" icon={<CircleAlert />} title={title} p="sm" style={{ overflowWrap: "anywhere" }}>
      {!onlyRepeatsAProblem && <Text size="sm">{message}</Text>}
      {problems.length > 0 && <ProblemList problems={problems} labels={labels} />}
    </Alert>
  );
}
