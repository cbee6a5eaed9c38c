import { FileInput, Loader, NativeSelect, SegmentedControl } from "@mantine/core";
import { FileUp, FolderUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type RequestBody, unwrap } from "../../api/index.js";
import { errorMessage, fieldProblems, useAction } from "../../ui/index.js";
import { Preview, type ToolFileContents } from "./preview.js";
import { type Upload, uploadOfFile, uploadOfFolder } from "./upload.js";

export type { ToolFileContents };
export type ToolFileFormat = RequestBody<"post", "/api/v1/tool-files">["format"];

const FORMATS = {
  tool_list: {
    label: "Tool list",
    description: "A saved tools/list answer, or a list of function tools. JSON or YAML, in UTF-8.",
  },
  openapi: {
    label: "OpenAPI file",
    description: "OpenAPI 3 or Swagger 2, in JSON or YAML. For many files, a .zip or .tar.gz of them.",
  },
};

const FOLDER = {
  label: "OpenAPI folder",
  description:
    "The folder with the description and the files that it refers to. Its JSON and YAML files are read.",
};

export interface ToolFileInputProps {
  format: ToolFileFormat;
  /** Given nothing from the moment that another file is chosen until it has been read. */
  onRead: (contents: ToolFileContents | undefined) => void;
}

/** Has the server read a file or a folder, and shows what it holds and what it leaves out. */
export function ToolFileInput({ format, onRead }: ToolFileInputProps): ReactNode {
  const [isFolder, setIsFolder] = useState(false);
  const [chosen, setChosen] = useState<File[]>([]);
  // Kept while another of them is read, or fails to be.
  const [descriptions, setDescriptions] = useState<string[]>([]);
  const [main, setMain] = useState<string>();
  const { mutate, reset, data, error, isPending } = useAction({
    mutationFn: async (upload: () => Promise<Upload>) =>
      unwrap(api.POST("/api/v1/tool-files", { body: { format, ...(await upload()) } })),
  });

  function read(files: File[], named?: string): void {
    const [first] = files;
    setChosen(files);
    setMain(named);
    if (!named) setDescriptions([]);
    onRead(undefined);
    if (!first) {
      reset();
      return;
    }
    const upload = async () => ({
      ...(await (isFolder ? uploadOfFolder(files) : uploadOfFile(first))),
      main: named,
    });
    mutate(upload, {
      onSuccess(contents) {
        setDescriptions(contents.descriptions ?? []);
        onRead(contents);
      },
    });
  }

  const Icon = isFolder ? FolderUp : FileUp;
  return (
    <>
      {format === "openapi" && (
        <SegmentedControl
          aria-label="What to import"
          data={["File or archive", "Folder"]}
          value={isFolder ? "Folder" : "File or archive"}
          onChange={(value) => {
            setIsFolder(value === "Folder");
            read([]);
          }}
        />
      )}
      <FileInput<boolean>
        {...(isFolder ? FOLDER : FORMATS[format])}
        placeholder={isFolder ? "Choose a folder" : "Choose a file"}
        withAsterisk
        multiple={isFolder}
        value={chosen[0] ?? null}
        valueComponent={() => chosen[0]?.webkitRelativePath.split("/")[0] || chosen[0]?.name}
        leftSection={isPending ? <Loader size={14} /> : <Icon size={14} />}
        error={error && (fieldProblems(error)[0]?.message ?? errorMessage(error))}
        fileInputProps={{
          ...(isFolder && { webkitdirectory: "" }),
          // Lets the same file be chosen again once it has been mended.
          onClick: ({ currentTarget }) => {
            currentTarget.value = "";
          },
        }}
        onChange={(value) => {
          const files = [value ?? []].flat();
          if (files.length > 0) read(files);
        }}
      />
      {descriptions.length > 1 && (
        <NativeSelect
          label="Description to read"
          data={descriptions}
          value={main ?? descriptions[0]}
          onChange={(event) => read(chosen, event.currentTarget.value)}
        />
      )}
      {data && <Preview {...data} />}
    </>
  );
}
