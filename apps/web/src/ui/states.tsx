import { Button, EmptyState, Group, Loader, Text } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, Inbox, Lock, type LucideIcon, RotateCw, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { errorMessage, errorStatus } from "./errors.js";

export function Loading({ label = "Loading…" }: { label?: string }): ReactNode {
  return (
    <Group role="status" justify="center" gap="xs" py={56}>
      <Loader size="xs" color="gray" />
      <Text size="sm" c="dimmed">
        {label}
      </Text>
    </Group>
  );
}

export interface EmptyProps {
  title: string;
  icon?: LucideIcon;
  color?: string;
  action?: ReactNode;
  /** What this place is for, or what to do next. */
  children?: ReactNode;
}

export function Empty({
  title,
  icon: Icon = Inbox,
  color = "gray",
  action,
  children,
}: EmptyProps): ReactNode {
  return (
    <EmptyState
      size="sm"
      vars={() => ({ root: { "--empty-state-indicator-size": "22px" } })}
      variant="light"
      color={color}
      icon={<Icon />}
      title={title}
      description={children}
      px="md"
      py={44}
    >
      {action && <EmptyState.Actions>{action}</EmptyState.Actions>}
    </EmptyState>
  );
}

export interface FailedProps {
  error: unknown;
  title?: string;
  onRetry: () => void;
}

export function Failed({ error, title = "This could not be loaded", onRetry }: FailedProps): ReactNode {
  const retry = (
    <Button variant="default" leftSection={<RotateCw size={14} />} onClick={() => onRetry()}>
      Retry
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={CircleAlert} color="red" title={title} action={retry}>
        {errorMessage(error)}
      </Empty>
    </div>
  );
}

export function NotPermitted({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Empty icon={Lock} title="Not permitted">
      {children ?? "This page is for workspace admins. Ask one of them if you need it."}
    </Empty>
  );
}

export interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** Shows a query's loading, not permitted, not found and failed states, and its children once it has data. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { data, error } = query;
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  switch (errorStatus(error)) {
    case 403:
      return <NotPermitted>{errorMessage(error)}</NotPermitted>;
    case 404:
      return (
        <Empty icon={SearchX} title="Not found">
          {errorMessage(error)}
        </Empty>
      );
    default:
      return <Failed error={error} onRetry={query.refetch} />;
  }
}
