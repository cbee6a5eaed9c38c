import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { unpackTar } from "modern-tar";
import { ConnectorError } from "../outbound/index.js";
import type { TextFile } from "./read-folder.js";

const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;
const TOO_LARGE = "The archive holds more than 64 MiB. Pack only the description's own folder.";

/** macOS adds a hidden `._name` beside each file. */
const isDocument = (path: string): boolean => /(^|\/)(?!\._)[^/]*\.(ya?ml|json)$/i.test(path);

function unzip(archive: Uint8Array): [string, Uint8Array][] {
  let bytes = 0;
  const files = unzipSync(archive, {
    filter({ name, size, originalSize }) {
      if (!isDocument(name)) return false;
      bytes += Math.max(size, originalSize);
      if (bytes > MAX_UNPACKED_BYTES) throw new ConnectorError(TOO_LARGE);
      return true;
    },
  });
  return Object.entries(files);
}

async function untar(archive: Uint8Array): Promise<[string, Uint8Array][]> {
  const tar = gunzipSync(archive, { maxOutputLength: MAX_UNPACKED_BYTES });
  const files = await unpackTar(tar, {
    strict: true,
    filter: ({ name, type }) => type === "file" && isDocument(name),
  });
  return files.map(({ header, data = new Uint8Array() }) => [header.name, data]);
}

/** The YAML and JSON files in a .zip or .tar.gz archive. Nothing is written to disk, and links are passed over. */
export async function readArchive(archive: Uint8Array): Promise<TextFile[]> {
  try {
    const files = archive[0] === 0x1f ? await untar(archive) : unzip(archive);
    return files.map(([path, bytes]) => ({ path, text: new TextDecoder().decode(bytes) }));
  } catch (error) {
    if (error instanceof ConnectorError) throw error;
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw new ConnectorError(TOO_LARGE);
    throw new ConnectorError(`This is not a whole .zip or .tar.gz archive (${(error as Error).message}).`);
  }
}
