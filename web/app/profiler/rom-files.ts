// A .gba file on its way out of the lab, or into it.

import { type Gba, largestRom } from "../../core/engine/gba.ts";
import { Refusal } from "../../core/engine/refusal.ts";
import { fileNameFor } from "../../core/project/paths.ts";
import { saveFile } from "../common/files.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";

export function romOf({ session }: LiveLab, gba: Gba): Uint8Array<ArrayBuffer> {
  if (session.status().program === undefined) throw new Refusal(t("project.notOpen"));
  return gba.rom();
}

export function saveRom(lab: LiveLab, gba: Gba): void {
  const { session } = lab;
  const title = session.projects?.titleIn(session.status().program ?? "");
  saveFile(`${fileNameFor(title, "game")}.gba`, new Blob([romOf(lab, gba)]));
}

async function bytesIn(file: unknown): Promise<Uint8Array> {
  // One byte more than the largest is enough to refuse it by.
  if (file instanceof Blob) return bytesIn(await file.slice(0, largestRom + 1).arrayBuffer());
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  if (ArrayBuffer.isView(file))
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  throw new Refusal(t("gba.notBytes"));
}

/** The lab's program stays where it is, and runs again when the student goes back to it. */
export async function loadRom(lab: LiveLab, gba: Gba, file: unknown): Promise<void> {
  const bytes = await bytesIn(file);
  gba.check(bytes);
  const { session } = lab;
  session.asOneChange(() => {
    if (session.status().program === undefined) lab.open("code", [["machine", "gba"]]);
    else session.set([["machine", "gba"]]);
    gba.runGuest(bytes, file instanceof File ? file.name : "");
    session.reset();
  });
}
