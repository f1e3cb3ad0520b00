import { loadBundle } from "../common/assets.ts";
import { button, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { Steps } from "./steps.ts";

declare global {
  interface Window {
    /** Set by Present mode's script. */
    subpixelPresent?: (lab: LiveLab, steps: Steps | undefined) => void;
  }
}

export function addPresentButton(lab: LiveLab, steps?: Steps): void {
  const open = async (): Promise<void> => {
    if (!window.subpixelPresent) await loadBundle(ENGINE_FILES.present);
    window.subpixelPresent?.(lab, steps);
  };
  const act = (): void => void open().catch(lab.notice.showError.bind(lab.notice));
  part(lab.root, ".lab-bar .share").after(button(t("player.present"), act, { class: "present" }));
}
