// "Copy link", and "Share", whose dialog is fetched only when it is asked for.

import { loadBundle } from "../common/assets.ts";
import { element, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { isOffline, siteAddress } from "../common/site.ts";
import { addressOf } from "../player/address.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { OpenShareDialog } from "./dialog.ts";

declare global {
  interface Window {
    /** Set by the dialog's script. */
    subpixelOpenShareDialog?: OpenShareDialog;
  }
}

function copyButton(lab: LiveLab): HTMLButtonElement {
  const label = element("span", { "aria-live": "polite" }, t("player.copyLink"));
  const button = element("button", { type: "button", class: "copy-link" }, label);
  const copy = async (link: string, problem: string | undefined): Promise<void> => {
    const offer = lab.linker?.offerFile();
    const problems = problem === undefined ? [] : [problem, t("player.linkWithoutSteering")];
    if (offer?.isNeeded) {
      lab.notice.show([offer.note]);
      return;
    }
    if (problem ?? offer) lab.notice.show(offer ? [offer.note, ...problems] : problems);
    try {
      await navigator.clipboard.writeText(link);
      label.textContent = t("player.copied");
      setTimeout(() => (label.textContent = t("player.copyLink")), 2000);
    } catch {
      const field = element("input", {
        value: link,
        readonly: "",
        "aria-label": t("player.copyLink"),
      });
      lab.notice.show([...problems, t("player.copyByHand"), field]);
      field.select();
    }
  };
  button.addEventListener("click", () => void copy(addressOf(lab.link()), lab.linkProblem()));
  return button;
}

function shareButton(lab: LiveLab): HTMLButtonElement {
  const button = element(
    "button",
    { type: "button", class: "share", "aria-haspopup": "dialog" },
    t("player.share"),
  );
  const open = async (): Promise<void> => {
    if (!window.subpixelOpenShareDialog) await loadBundle(ENGINE_FILES.share);
    window.subpixelOpenShareDialog?.(lab, isOffline ? undefined : siteAddress("subpixel.js"));
  };
  button.addEventListener("click", () => {
    open().catch(lab.notice.showError.bind(lab.notice));
  });
  return button;
}

export function addShareButtons(lab: LiveLab): void {
  part(lab.root, ".lab-bar").append(copyButton(lab), shareButton(lab));
}
