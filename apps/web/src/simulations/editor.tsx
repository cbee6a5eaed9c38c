import { Button, Group, Stack, Text } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { useNavigate, useParams } from "react-router";
import {
  DiscardButton,
  EditNotices,
  type EditState,
  Empty,
  Loaded,
  Loading,
  notifySuccess,
  Page,
  StickyFooter,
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

/** What is being edited, in lower case, and the list that it is in. */
export interface Kind {
  thing: string;
  list: { label: string; to: string };
}

/** Says that it is saved, and returns to the list. */
export function useOnSaved({ thing, list }: Kind): () => unknown {
  const navigate = useNavigate();
  return () => {
    notifySuccess(`The ${thing} is saved.`);
    return navigate(list.to);
  };
}

interface EditorProps extends Kind {
  title: string;
  description: string;
  edit: EditState;
  /** False while a field needs attention. */
  isComplete: boolean;
  /** `tried` is set once the person has tried to save, and blank fields should be marked. */
  children: (tried: boolean) => ReactNode;
}

/** The frame of a scenario's or a mock set's form. */
export function Editor({
  title,
  description,
  thing,
  list,
  edit,
  isComplete,
  children,
}: EditorProps): ReactNode {
  const [tried, setTried] = useState(false);
  function submit(): void {
    setTried(true);
    if (isComplete) edit.submit();
  }
  const unfinished = tried && !isComplete;
  const status = edit.isChanged ? "Unsaved changes" : "No unsaved changes";
  return (
    <Page title={title} back={list} description={description}>
      <Stack key={edit.fieldsKey}>{children(tried)}</Stack>
      <StickyFooter label="Saving">
        <Stack gap="xs">
          <EditNotices edit={edit} errorTitle={`The ${thing} was not saved`} />
          <Group gap="xs">
            <Text role="status" size="sm" flex={1} c={unfinished ? "red" : "dimmed"}>
              {unfinished ? "Not saved: the marked fields need attention." : status}
            </Text>
            <DiscardButton edit={edit} disabled={!edit.isChanged} onDiscarded={() => setTried(false)}>
              Discard
            </DiscardButton>
            <Button onClick={submit} loading={edit.isPending} disabled={edit.conflicts.length > 0}>
              Save {thing}
            </Button>
          </Group>
        </Stack>
      </StickyFooter>
    </Page>
  );
}

export const READ_ONLY = "Only an Owner or a Contributor can change this.";
