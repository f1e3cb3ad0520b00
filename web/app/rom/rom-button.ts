import { download } from "../common/assets.ts";
import { element, part } from "../common/dom.ts";
import { saveFile } from "../common/files.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";

/**
 * "Download .gba": the student's program, or the demonstration of a lab that declares one. What
 * either needs is fetched only when it is asked for.
 */
export function addRomButton(lab: LiveLab, saveProgram: () => Promise<void>): void {
  const { rom } = ENGINE_FILES;
  const { session, notice } = lab;
  const label = t("player.downloadRom");
  // In a narrow bar, the style sheet puts a short label in place of the span.
  const button = element(
    "button",
    { type: "button", class: "download-rom", "aria-label": label, title: t("player.romTitle") },
    element("span", {}, label),
  );
  const save = async (): Promise<void> => {
    if (!rom || session.status().program !== undefined) return saveProgram();
    const patched = session.patchedRom(await download(rom));
    if (patched) saveFile(`subpixel-${session.status().lab}.gba`, new Blob([patched]));
    else notice.show([t("player.wrongSize", { file: rom.name })]);
  };
  button.addEventListener("click", () => {
    save().catch(notice.showError.bind(notice));
  });
  const bar = part(lab.root, ".lab-bar");
  bar.append(button);

  let hasRom = false;
  lab.use({
    showLab: (opened) => (hasRom = opened.hasRom && rom !== undefined),
    // The demonstration has the engine's kernels, and not a student's.
    showStatus: ({ written, program }) => {
      button.hidden = written !== undefined || (!hasRom && program === undefined);
      bar.toggleAttribute("data-has-rom", !button.hidden);
    },
  });
}
