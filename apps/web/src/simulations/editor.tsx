import { Button, Fieldset, Group, Stack, Text } from "@mantine/core";
import { type UseQueryResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { Navigate, useParams } from "react-router";
import { may, useCurrentAgent } from "../agents/current-agent.js";
import {
  Empty,
  ErrorAlert,
  errorStatus,
  Loaded,
  Loading,
  notifySuccess,
  Page,
  StickyFooter,
  UnsavedChangesGuard,
} from "../ui/index.js";

interface OpenedProps<Item> {
  query: UseQueryResult<Item[]>;
  /** Gets `undefined` for a new one. */
  children: (item: Item | undefined) => ReactNode;
}

/** Finds the item that the address names. It waits for a fresh read, so that an edit starts from the latest revision. */
export function Opened<Item extends { id: string }>({ query, children }: OpenedProps<Item>): ReactNode {
  const { id } = useParams();
  if (!query.isFetchedAfterMount) return <Loading />;
  return (
    <Loaded query={query}>
      {(items) => {
        const item = items.find((each) => each.id === id);
        if (item || id === "new") return <Fragment key={id}>{children(item)}</Fragment>;
        return (
          <Empty icon={SearchX} title="Not found">
            It may have been deleted.
          </Empty>
        );
      }}
    </Loaded>
  );
}

interface EditorProps {
  title: string;
  description: string;
  /** What is being edited, in lower case. */
  thing: string;
  list: { label: string; to: string };
  dirty: boolean;
  /** Absent while a field needs attention. */
  save: (() => Promise<unknown>) | undefined;
  /** `tried` is set once the person has tried to save, and blank fields should be marked. */
  children: (tried: boolean) => ReactNode;
}

/** The frame of a form that returns to its list when it is saved. Below Contributor it is read-only. */
export function Editor({ title, description, thing, list, dirty, save, children }: EditorProps): ReactNode {
  const canEdit = may(useCurrentAgent(), "edit");
  const queryClient = useQueryClient();
  const [tried, setTried] = useState(false);
  const saving = useMutation({
    mutationFn: (send: () => Promise<unknown>) => send(),
    async onSuccess() {
      await queryClient.invalidateQueries();
      notifySuccess(`The ${thing} is saved.`);
    },
  });
  if (saving.isSuccess) return <Navigate to={list.to} />;

  function submit(): void {
    setTried(true);
    if (save) saving.mutate(save);
  }
  const unfinished = tried && !save;
  const status = dirty ? "Unsaved changes" : "No unsaved changes";
  const footer = (
    <StickyFooter label="Saving">
      <Stack gap="xs">
        <ErrorAlert error={saving.error} title={`The ${thing} was not saved`} />
        <Group gap="xs">
          <Text role="status" size="sm" flex={1} c={unfinished ? "red" : "dimmed"}>
            {unfinished ? "Not saved: the marked fields need attention." : status}
          </Text>
          {errorStatus(saving.error) === 409 && (
            <Button variant="default" onClick={() => location.reload()}>
              Reload, and drop my changes
            </Button>
          )}
          <Button onClick={submit} loading={saving.isPending}>
            Save {thing}
          </Button>
        </Group>
      </Stack>
      <UnsavedChangesGuard when={dirty} />
    </StickyFooter>
  );
  return (
    <Page
      title={title}
      back={list}
      description={canEdit ? description : "Only an Owner or a Contributor can change this."}
    >
      <Fieldset variant="unstyled" disabled={!canEdit} miw={0}>
        <Stack>{children(tried)}</Stack>
      </Fieldset>
      {canEdit && footer}
    </Page>
  );
}
