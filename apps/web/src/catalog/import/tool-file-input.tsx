import { Alert, FileInput, List, Loader, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Check, FileUp, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { api, type Reply, type RequestBody, unwrap } from "../../api/index.js";
import { count, errorMessage, fieldProblems } from "../../ui/index.js";

export type ToolFileContents = Reply<"post", "/api/v1/tool-files">;
export type ToolFileFormat = RequestBody<"post", "/api/v1/tool-files">["format"];

const FORMATS = {
  tool_list: {
    label: "Tool list",
    description: "A saved tools/list answer, or a list of function tools. JSON or YAML, in UTF-8.",
  },
  openapi: { label: "OpenAPI file", description: "OpenAPI 3. JSON or YAML, in UTF-8." },
};

const NAMES_SHOWN = 12;

function Preview({ tools, notes }: ToolFileContents): ReactNode {
  const names = tools.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const hasNotes = notes.length > 0;
  return (
    <Alert
      role="status"
      p="sm"
      color={hasNotes ? "yellow" : "green"}
      icon={hasNotes ? <TriangleAlert /> : <Check />}
      title={`Found ${count(tools.length, "tool")}`}
      style={{ overflowWrap: "anywhere" }}
    >
      <Text size="xs" ff="monospace">
        {names.join(", ")}
        {tools.length > NAMES_SHOWN && ", …"}
      </Text>
      {hasNotes && (
        <List size="xs" mt="xs" mah={160} tabIndex={0} aria-label="Notes" style={{ overflowY: "auto" }}>
          {[...new Set(notes)].map((note) => (
            <List.Item key={note}>{note}</List.Item>
          ))}
        </List>
      )}
    </Alert>
  );
}

export interface ToolFileInputProps {
  format: ToolFileFormat;
  /** Given nothing from the moment that another file is chosen until it has been read. */
  onRead: (contents: ToolFileContents | undefined) => void;
}

/** Has the server read a file, and shows what it holds and what it leaves out. */
export function ToolFileInput({ format, onRead }: ToolFileInputProps): ReactNode {
  const { mutate, data, error, isPending } = useMutation({
    async mutationFn(file: File) {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      return unwrap(api.POST("/api/v1/tool-files", { body: { format, text } }));
    },
  });
  function choose(file: File | null): void {
    if (!file) return;
    onRead(undefined);
    mutate(file, { onSuccess: (contents) => onRead(contents) });
  }
  return (
    <>
      <FileInput
        {...FORMATS[format]}
        placeholder="Choose a file"
        withAsterisk
        leftSection={isPending ? <Loader size={14} /> : <FileUp size={14} />}
        error={error && (fieldProblems(error)[0]?.message ?? errorMessage(error))}
        // Lets the same file be chosen again once it has been mended.
        fileInputProps={{
          onClick: ({ currentTarget }) => {
            currentTarget.value = "";
          },
        }}
        onChange={choose}
      />
      {data && <Preview {...data} />}
    </>
  );
}
