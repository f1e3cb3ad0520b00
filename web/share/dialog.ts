import { element, setText } from "../player/dom.ts";
import type { Player } from "../player/player.ts";
import { strings } from "../player/strings.ts";
import { Choices } from "./choices.ts";
import { savePicture } from "./picture.ts";
import { elementOf, embeddedLinkOf, iframeOf, linkOf } from "./snippets.ts";
import { type ShareStrings, shareStrings } from "./strings.ts";

const previewWidth = 760;

class Snippet {
  readonly text = element("textarea", { readonly: "", rows: 2, spellcheck: "false" });
  readonly element: HTMLElement;

  constructor([title, use]: string[], say: ShareStrings) {
    const result = element("span", { role: "status" });
    const copy = element(
      "button",
      { type: "button", class: "button", "aria-label": say.copyWhat(title ?? "") },
      say.copy,
    );
    const copyText = async (): Promise<void> => {
      this.text.select();
      try {
        await navigator.clipboard.writeText(this.text.value);
        setText(result, say.copied);
      } catch {
        setText(result, say.copyByHand);
      }
    };
    copy.addEventListener("click", () => void copyText());
    this.text.setAttribute("aria-label", title ?? "");
    const heading = element("p", {}, element("strong", {}, title ?? ""), " ", use ?? "");
    this.element = element("div", { class: "snippet" }, heading, this.text, copy, result);
  }
}

/** The frame is as wide as a course page's column, and is drawn smaller. */
function showPreview(box: HTMLElement, address: string, say: ShareStrings): void {
  const frame = element("iframe", {
    src: address,
    title: say.preview,
    width: previewWidth,
    height: 640,
    inert: "",
  });
  box.replaceChildren(frame);
}

function namesAtDefault(
  { session }: Player,
  parameters: readonly (readonly [string, string])[],
): Set<string> {
  const defaults = new Map(
    session.lab().parameters.map((parameter) => [parameter.name, parameter.default]),
  );
  const isDefault = ([name, text]: readonly [string, string]): boolean =>
    // With no source, the playground would open the reader's own program.
    name !== "source" &&
    (defaults.get(name) === text || defaults.get(name) === session.readNumber(text, false));
  return new Set(parameters.filter(isDefault).map(([name]) => name));
}

/** `script` is the address of subpixel.js. The offline file has none, and cannot be embedded. */
export function openShareDialog(player: Player, script: string | undefined): void {
  const say = shareStrings[player.language];
  const choices = new Choices(player, say, script !== undefined);
  const [link, iframe, custom] = [
    new Snippet(say.link, say),
    new Snippet(say.iframe, say),
    new Snippet(say.element, say),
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
      shared.lesson === undefined ? namesAtDefault(player, shared.link.parameters) : new Set(),
    );
    for (const result of dialog.querySelectorAll(".snippet [role=status]")) setText(result, "");
    showPreview(preview, embeddedLinkOf(shared), say);
  };
  choices.element.addEventListener("change", update);

  const pixels = player.session.pixels();
  const picture = element("button", { type: "button", class: "button" }, say.savePicture);
  picture.addEventListener("click", () => {
    savePicture(pixels, `subpixel-${player.session.status().lab}.png`);
  });
  const close = element("button", { type: "button", class: "close", "aria-label": say.close }, "×");
  close.addEventListener("click", () => {
    dialog.close();
  });

  const problem = player.linkProblem();
  const { linkWithoutSteering } = strings[player.language];
  const isLocal =
    location.protocol === "file:" || /^(localhost|127\.|\[::1])/.test(location.hostname);
  const dialog = element(
    "dialog",
    { class: "share-dialog", "aria-label": say.title },
    element("header", {}, element("h2", {}, say.title), close),
    choices.element,
    element(
      "div",
      { class: "share-body" },
      element(
        "div",
        {},
        link.element,
        ...(script === undefined ? [] : [iframe.element, custom.element]),
        problem ? element("p", { class: "share-note" }, problem, " ", linkWithoutSteering) : "",
        isLocal ? element("p", { class: "share-note" }, say.localOnly) : "",
      ),
      element("div", {}, element("p", {}, element("strong", {}, say.preview)), preview, picture),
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
