// Opens a file or a table's folder. What is opened goes on a list, for the caller to close.

import type { ByteSource, FolderSource } from "../../support/bytes.js";
import { StorageError } from "../../support/errors.js";
import { baseName } from "../../support/paths.js";
import type { DataFile } from "../discover/find.js";

export function open({ store, entry }: Pick<DataFile, "store" | "entry">, opened: ByteSource[]): ByteSource {
  if (entry.problem) throw new StorageError(entry.problem);
  const source = store.open(entry);
  opened.push(source);
  return source;
}

export async function sizeOf({ store, entry }: DataFile): Promise<number> {
  if (entry.size !== undefined) return entry.size;
  const source = store.open(entry);
  return source.size().finally(() => source.close());
}

export function openFolder({ store, entry: { location }, path }: DataFile, opened: ByteSource[]): FolderSource {
  const listed = new Map<string, DataFile["entry"]>();
  return {
    name: path,
    async list(subfolder) {
      const { files } = await store.list(`${location}/${subfolder}`, { deep: false });
      for (const entry of files) listed.set(entry.location, entry);
      return files.map((entry) => baseName(entry.location));
    },
    open: (name) =>
      open({ store, entry: listed.get(`${location}/${name}`) ?? { location: `${location}/${name}` } }, opened),
  };
}
