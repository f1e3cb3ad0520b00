// Files from the student's computer, by a picker or by a drop, and the zip that goes back there.

import { Refusal } from "../../../core/engine/refusal.ts";
import { isHidden } from "../../../core/project/file-kinds.ts";
import type { Files, Project } from "../../../core/project/files.ts";
import type { Found, Reader } from "../../../core/project/gather.ts";
import type { Kit } from "../../../core/project/kit.ts";
import { fileNameFor } from "../../../core/project/paths.ts";
import { zipOf } from "../../../core/project/zip.ts";
import { loadBundle } from "../../common/assets.ts";
import { loadDecoder, saveFile } from "../../common/files.ts";
import { t } from "../../common/locale.ts";

/** What has been picked or dropped. A file's path is its `webkitRelativePath`, or else its name. */
export type Chosen = File | FileSystemDirectoryEntry;

let decoder: ReturnType<typeof loadDecoder> | undefined;

export const pageReader: Reader = {
  t,
  async decode(bytes) {
    // Many files ask at once. A failed download is tried again the next time.
    decoder ??= loadDecoder().finally(() => (decoder = undefined));
    return (await decoder)(bytes);
  },
};

declare global {
  interface Window {
    /** Set by the kit's script. */
    subpixelKitFor?: (files: Files) => Kit;
  }
}

/** The work is saved even if the kit cannot be fetched. It then throws, with words for the student. */
export async function saveZip({ files, title }: Project): Promise<void> {
  if (!window.subpixelKitFor) await loadBundle(KIT).catch(() => undefined);
  const kit = window.subpixelKitFor?.(files);
  const name = fileNameFor(title, "project");
  saveFile(`${name}.zip`, new Blob([zipOf(files, name, kit)], { type: "application/zip" }));
  if (!kit) throw new Refusal(t("project.savedWithoutKit"));
}

function unreadable(name: string): (cause: unknown) => never {
  return (cause) => {
    throw new Refusal(t("project.unreadable", { name }), { cause });
  };
}

function foundOf(file: File, path: string): Found {
  const read = async (): Promise<Uint8Array> =>
    new Uint8Array(await file.arrayBuffer().catch(unreadable(path)));
  return { path, size: file.size, read };
}

async function* filesUnder(folder: FileSystemDirectoryEntry): AsyncGenerator<Found> {
  // Not even looked into, for .git may have thousands.
  if (isHidden(`${folder.name}/`)) return;
  const reader = folder.createReader();
  const refuse = unreadable(folder.name);
  // A browser gives them a hundred at a time.
  for (;;) {
    const entries = await new Promise(reader.readEntries.bind(reader)).catch(refuse);
    if (entries.length === 0) return;
    for (const entry of entries) {
      if (entry.isDirectory) {
        yield* filesUnder(entry as FileSystemDirectoryEntry);
        continue;
      }
      const fileEntry = entry as FileSystemFileEntry;
      yield foundOf(
        await new Promise(fileEntry.file.bind(fileEntry)).catch(refuse),
        entry.fullPath,
      );
    }
  }
}

export async function* filesIn(chosen: readonly Chosen[]): AsyncGenerator<Found> {
  for (const each of chosen) {
    if (each instanceof File) yield foundOf(each, each.webkitRelativePath || each.name);
    else yield* filesUnder(each);
  }
}

/** It must be called during the event, after which the browser empties `transfer`. */
export function droppedIn(transfer: DataTransfer): Chosen[] {
  return [...transfer.items].flatMap((item): Chosen | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
}

/** Files may be dropped anywhere on `area`. Meanwhile `shown` has the class `is-drop-target`. */
export function listenToDrops(
  area: HTMLElement,
  shown: HTMLElement,
  take: (chosen: Chosen[]) => void,
  signal: AbortSignal,
): void {
  const listen = (type: "dragover" | "dragleave" | "drop"): void => {
    const handle = (event: DragEvent): void => {
      const { dataTransfer: transfer, target } = event;
      const isInDialog = target instanceof Element && target.closest("dialog") !== null;
      if (!transfer?.types.includes("Files") || isInDialog) return;
      // CodeMirror would paste a file's text, and the browser would leave the page for it.
      event.preventDefault();
      event.stopPropagation();
      shown.classList.toggle("is-drop-target", type === "dragover");
      if (type === "drop") take(droppedIn(transfer));
    };
    area.addEventListener(type, handle, { capture: true, signal });
  };
  (["dragover", "dragleave", "drop"] as const).forEach(listen);
}
