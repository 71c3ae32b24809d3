export interface ChosenFile {
  file: File;
  /** Its name, after the folders that it came in. */
  path: string;
}

/** What Finder, Explorer and their ZIP files leave in a folder. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i;

export function isWanted({ path }: ChosenFile): boolean {
  return !CLUTTER.test(path);
}

export function picked(file: File): ChosenFile {
  return { file, path: file.webkitRelativePath || file.name };
}

async function filesIn(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [{ file, path: entry.fullPath.replace(/^\//, '') }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: ChosenFile[] = [];
  // A reader gives its entries in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

/** The files that were dropped, including those inside dropped folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<ChosenFile[]> {
  const found = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesIn(entry) : Promise.resolve(file ? [picked(file)] : []);
  });
  return (await Promise.all(found)).flat();
}
