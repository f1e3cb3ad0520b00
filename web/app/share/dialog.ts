import { namesAtDefault } from "../../core/links/defaults.ts";
import { element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { Choices } from "./choices.ts";
import { savePicture } from "./picture.ts";
import { elementOf, embeddedLinkOf, iframeOf, linkOf } from "./snippets.ts";

const previewWidth = 760;

class Snippet {
  readonly text = element("textarea", { readonly: "", rows: 2, spellcheck: "false" });
  readonly element: HTMLElement;

  constructor(kind: "link" | "iframe" | "element") {
    const title = t(`share.snippets.${kind}.name`);
    const result = element("span", { role: "status" });
    const copy = element(
      "button",
      { type: "button", class: "button", "aria-label": t(`share.snippets.${kind}.copy`) },
      t("share.copy"),
    );
    const copyText = async (): Promise<void> => {
      this.text.select();
      try {
        await navigator.clipboard.writeText(this.text.value);
        setText(result, t("share.copied"));
      } catch {
        setText(result, t("share.copyByHand"));
      }
    };
    copy.addEventListener("click", () => void copyText());
    this.text.setAttribute("aria-label", title);
    const heading = element(
      "p",
      {},
      element("strong", {}, title),
      " ",
      t(`share.snippets.${kind}.use`),
    );
    this.element = element("div", { class: "snippet" }, heading, this.text, copy, result);
  }
}

/** The frame is as wide as a course page's column, and is drawn smaller. */
function showPreview(box: HTMLElement, address: string): void {
  const frame = element("iframe", {
    src: address,
    title: t("share.preview"),
    width: previewWidth,
    height: 640,
    inert: "",
  });
  box.replaceChildren(frame);
}

/** `script` is the address of subpixel.js. The offline file has none, and cannot be embedded. */
export function openShareDialog(lab: LiveLab, script: string | undefined): void {
  const offer = lab.linker?.offerFile();
  if (offer?.isNeeded) {
    lab.notice.show([offer.note]);
    return;
  }
  const choices = new Choices(lab, script !== undefined);
  const [link, iframe, custom] = [
    new Snippet("link"),
    new Snippet("iframe"),
    new Snippet("element"),
  ];
  const preview = element("div", { class: "share-preview" });
  new ResizeObserver(() => {
    preview.style.setProperty("--scale", String(preview.clientWidth / previewWidth));
  }).observe(preview);

  const update = (): void => {
    const shared = choices.read();
    link.text.value = linkOf(shared);
    iframe.text.value = iframeOf(shared);
    custom.text.value = elementOf(
      shared,
      script ?? "",
      // What a lesson's link leaves out is as the lesson starts, which need not be the default.
      shared.lesson === undefined ? namesAtDefault(lab.session, shared.link.parameters) : new Set(),
    );
    for (const result of dialog.querySelectorAll(".snippet [role=status]")) setText(result, "");
    showPreview(preview, embeddedLinkOf(shared));
  };
  choices.element.addEventListener("change", update);

  const pixels = lab.session.pixels();
  const picture = element("button", { type: "button", class: "button" }, t("share.savePicture"));
  picture.addEventListener("click", () => {
    savePicture(pixels, `subpixel-${lab.session.status().lab}.png`);
  });
  const close = element(
    "button",
    { type: "button", class: "close", "aria-label": t("share.close") },
    "×",
  );
  close.addEventListener("click", () => {
    dialog.close();
  });

  const problem = lab.linkProblem();
  const isLocal =
    location.protocol === "file:" || /^(localhost|127\.|\[::1])/.test(location.hostname);
  const dialog = element(
    "dialog",
    { class: "large-dialog share-dialog", "aria-label": t("share.title") },
    element("header", {}, element("h2", {}, t("share.title")), close),
    choices.element,
    element(
      "div",
      { class: "share-body" },
      element(
        "div",
        {},
        link.element,
        ...(script === undefined ? [] : [iframe.element, custom.element]),
        problem
          ? element("p", { class: "share-note" }, problem, " ", t("player.linkWithoutSteering"))
          : "",
        offer ? element("p", { class: "share-note" }, offer.note) : "",
        isLocal ? element("p", { class: "share-note" }, t("share.localOnly")) : "",
      ),
      element(
        "div",
        {},
        element("p", {}, element("strong", {}, t("share.preview"))),
        preview,
        picture,
      ),
    ),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
  });
  document.body.append(dialog);
  update();
  dialog.showModal();
}

export type OpenShareDialog = typeof openShareDialog;
