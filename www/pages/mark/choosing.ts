// The two ways to give the page files: its one file input, and a drop anywhere on it.

import { byId } from "../shared/helpers.js";
import { type ChosenFile, isHidden, MOST_FILES } from "./hand-ins.js";

async function* filesIn(entry: FileSystemEntry): AsyncGenerator<ChosenFile> {
  const path = entry.fullPath.slice(1);
  if (isHidden(path)) return;
  if (entry.isFile) {
    yield {
      path,
      file: await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)),
    };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed in batches, and ends with an empty one.
  const nextBatch = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const child of batch) yield* filesIn(child);
  }
}

/** It stops one file past the limit, so a whole disk is refused as quickly as a large class. */
async function filesInFolders(entries: FileSystemEntry[]): Promise<ChosenFile[]> {
  const files: ChosenFile[] = [];
  for (const entry of entries) {
    for await (const file of filesIn(entry)) if (files.push(file) > MOST_FILES) return files;
  }
  return files;
}

function listed(files: FileList | null): ChosenFile[] {
  return [...(files ?? [])]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !isHidden(path));
}

/** Hidden files are left out. `onUnreadable` is for a folder that the browser would not list. */
export function whenFilesGiven(onFiles: (files: ChosenFile[]) => void, onUnreadable: () => void) {
  const input = byId<HTMLInputElement>("files");
  const open = (isFolder: boolean) => {
    input.webkitdirectory = isFolder;
    input.click();
  };
  byId("choose-folder").addEventListener("click", () => open(true));
  byId("choose-files").addEventListener("click", () => open(false));
  input.addEventListener("change", () => {
    const files = listed(input.files);
    input.value = "";
    onFiles(files);
  });

  const showDragging = (isOver: boolean) => document.body.classList.toggle("dragging", isOver);
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showDragging(true);
  });
  addEventListener("dragleave", () => showDragging(false));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    showDragging(false);
    const { items, files } = event.dataTransfer;
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some(({ isDirectory }) => isDirectory)) {
      filesInFolders(entries).then(onFiles, onUnreadable);
    } else onFiles(listed(files));
  });
}
