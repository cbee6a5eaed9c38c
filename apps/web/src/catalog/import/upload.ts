import type { RequestBody } from "../../api/index.js";

export type Upload = Omit<RequestBody<"post", "/api/v1/tool-files">, "format">;

const ARCHIVE = /\.(zip|tgz|gz)$/i;
const DOCUMENT = /\.(ya?ml|json)$/i;
const INSTALLED = /\/(node_modules|\.git)\//;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export async function uploadOfFile(file: File): Promise<Upload> {
  if (ARCHIVE.test(file.name)) return { archive: await base64Of(file) };
  return { text: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()) };
}

/** Only a folder's YAML and JSON files leave the browser. */
export async function uploadOfFolder(all: File[]): Promise<Upload> {
  const documents = all.filter(
    (file) => DOCUMENT.test(file.name) && !INSTALLED.test(file.webkitRelativePath),
  );
  const read = async (file: File) => ({ path: file.webkitRelativePath, text: await file.text() });
  return { files: await Promise.all(documents.map(read)) };
}
