// What stands in the editor's place for a picture, for other data, and when no file is open.

import { isPicture, nameOf, extensionOf } from "../../core/project/paths.ts";
import { element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";

// A sprite is tiny, and is shown enlarged to about this.
const comfortableSize = 256;

export function sizeInWords(bytes: number): string {
  if (bytes < 1024) return t("project.bytes", { count: bytes });
  if (bytes < 1024 ** 2) return t("project.kilobytes", { count: Math.round(bytes / 1024) });
  return t("project.megabytes", { count: (bytes / 1024 ** 2).toFixed(1) });
}

export class FileViewer {
  readonly element = element("div", { class: "file-viewer", role: "group", tabindex: 0 });
  /** An add-on's, which turns a PNG into C. */
  takePicture: ((picture: File) => void) | undefined;

  showNothing(): void {
    this.showWords(t("project.noFile"));
  }

  show(path: string, bytes: Uint8Array): void {
    const name = nameOf(path);
    const caption = this.showWords(
      t("project.dataFile", { name, size: sizeInWords(bytes.length) }),
    );
    if (!isPicture(path)) return;
    const file = new File([bytes.slice()], name);
    // On a canvas, since a Content Security Policy may forbid an image from a blob.
    createImageBitmap(file).then(
      (picture) => {
        if (caption.parentNode) this.showPicture(file, picture, caption);
      },
      // It stays as data.
      () => undefined,
    );
  }

  private showWords(words: string): HTMLElement {
    const caption = element("p", {}, words);
    this.element.replaceChildren(caption);
    this.element.setAttribute("aria-label", words);
    return caption;
  }

  private showPicture(file: File, picture: ImageBitmap, caption: HTMLElement): void {
    const { width, height } = picture;
    const words = t("project.picture", { name: file.name, width, height });
    const canvas = element("canvas", { width, height, role: "img", "aria-label": words });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    canvas.style.width = `${width * Math.ceil(comfortableSize / Math.max(width, height))}px`;
    setText(caption, words);
    this.element.setAttribute("aria-label", file.name);
    caption.after(canvas);
    if (!this.takePicture || extensionOf(file.name) !== "png") return;
    const convert = element("button", { type: "button", class: "button" }, t("project.turnIntoC"));
    convert.addEventListener("click", () => this.takePicture?.(file));
    caption.after(convert);
  }
}
