// Shows a picture as the GBA would have it, and adds it to the project as C.

import { bitsOf, numberAt, regions } from "../../../core/machine/memory-map.ts";
import { pictureOf } from "../../../core/machine/picture.ts";
import { cFilesOf, exampleOf } from "../../../core/pictures/c-files.ts";
import { convert, type Converted } from "../../../core/pictures/convert.ts";
import { cNameOf, destinationOf, suggestedName } from "../../../core/pictures/names.ts";
import type { Source } from "../../../core/pictures/source.ts";
import { mainFile } from "../../../core/project/files.ts";
import { button, element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import type { PaneTools } from "../../editor/add-on.ts";
import { labelled } from "../controls.ts";
import { paint } from "../paint.ts";
import { Choices } from "./choices.ts";
import { readPng } from "./read-png.ts";

class PictureDialog {
  readonly element = element("dialog", {
    class: "large-dialog picture-dialog",
    "aria-labelledby": "picture-title",
  });

  private readonly displayMode: number;
  private readonly choices: Choices;
  private readonly name = element("input", {
    type: "text",
    spellcheck: "false",
    autocapitalize: "off",
  });
  private readonly canvas = element("canvas", { role: "img", "aria-label": t("pictures.preview") });
  private readonly preview = element("div", { class: "picture-preview" }, this.canvas);
  private readonly palette = element("canvas", { class: "picture-palette", "aria-hidden": "true" });
  private readonly notes = element("div", { class: "picture-notes", role: "status" });
  private readonly problem = element("p", { class: "machine-problem", role: "alert" });
  private readonly example = element("pre", {
    tabindex: 0,
    role: "group",
    "aria-label": t("pictures.example"),
  });
  private readonly addButton = button("", this.add.bind(this), { class: "button primary" });
  private readonly tryButton = button(t("pictures.try"), this.tryAlone.bind(this), {
    class: "button",
  });
  private converted: Converted | string = "";

  constructor(
    private readonly tools: PaneTools,
    private readonly fileName: string,
    private readonly source: Source,
  ) {
    this.displayMode = bitsOf(numberAt(tools.workbench.peek(regions.io.start, 2), 0, 2), 0, 3);
    this.choices = new Choices(source, this.displayMode, this.convert.bind(this));
    this.name.value = suggestedName(tools.files(), fileName);
    this.name.addEventListener("input", this.showFiles.bind(this));
    this.choices.element.append(labelled(t("pictures.name"), this.name));

    const title = element("h2", { id: "picture-title" }, t("pictures.title", { name: fileName }));
    const close = button("×", this.close.bind(this), {
      class: "close",
      "aria-label": t("pictures.close"),
    });
    const result = element(
      "div",
      { class: "picture-result" },
      this.preview,
      this.palette,
      this.notes,
    );
    const hasOwnHeader = [...tools.files().keys()].some((path) => /(^|\/)gba\.h$/i.test(path));
    this.element.append(
      element("header", {}, title, close),
      element("div", { class: "picture-columns" }, this.choices.element, result),
      element(
        "div",
        { class: "picture-example" },
        element("p", {}, t("pictures.example")),
        this.example,
        hasOwnHeader ? element("p", {}, t("pictures.ownHeader")) : "",
      ),
      element("footer", {}, this.problem, this.tryButton, this.addButton),
    );
    this.element.addEventListener("close", this.element.remove.bind(this.element));
    this.convert();
  }

  private close(): void {
    this.element.close();
  }

  private convert(): void {
    const converted = (this.converted = convert(t, this.source, this.choices.settings()));
    const isRefused = typeof converted === "string";
    this.element.classList.toggle("refused", isRefused);
    if (!isRefused) this.showPicture(converted);
    this.showFiles();
  }

  private showPicture({ picture, palette, sheet, data, notes }: Converted): void {
    paint(this.canvas, picture);
    const { width, height } = picture;
    const properties = { width, height, columns: sheet?.columns ?? 1, rows: sheet?.rows ?? 1 };
    for (const [name, value] of Object.entries(properties))
      this.preview.style.setProperty(`--${name}`, String(value));
    this.preview.classList.toggle("cut", properties.columns * properties.rows > 1);
    this.palette.hidden = !palette;
    if (palette) {
      const columns = Math.min(palette.length, 64);
      paint(
        this.palette,
        pictureOf(columns, palette.length / columns, (x, y) => palette[columns * y + x] ?? 0),
      );
    }
    const bytes = (2 * (data.length + (palette?.length ?? 0))).toLocaleString("en");
    const lines = [t("pictures.summary", { width, height, bytes }), ...notes];
    if (sheet && this.displayMode >= 3) lines.push(t("pictures.overBitmap"));
    this.notes.replaceChildren(...lines.map((line) => element("p", {}, line)));
  }

  private showFiles(): void {
    const { converted } = this;
    const name = cNameOf(this.name.value);
    const { header, code, state } = destinationOf(this.tools.files(), name);
    const isRefused = typeof converted === "string";
    const clash = state === "taken" ? t("pictures.taken", { name }) : "";
    setText(this.problem, isRefused ? converted : clash);
    setText(this.example, isRefused ? "" : exampleOf(converted, name));
    setText(
      this.addButton,
      state === "replaces"
        ? t("pictures.replace", { header, code })
        : t("pictures.add", { header, code }),
    );
    this.addButton.disabled = isRefused || state === "taken";
    this.tryButton.disabled = isRefused;
  }

  private add(): void {
    if (typeof this.converted === "string") return;
    const name = cNameOf(this.name.value);
    const paths = destinationOf(this.tools.files(), name);
    const { header, code } = cFilesOf(t, this.converted, name, this.fileName);
    // The editor opens the header, which then keeps the example at hand.
    const files = new Map([
      [paths.header, header],
      [paths.code, code],
    ]);
    const refusal = this.tools.putFiles(files);
    if (refusal === undefined) this.close();
    else setText(this.problem, refusal);
  }

  /** The student's own project stays in the editor's menu. */
  private tryAlone(): void {
    if (typeof this.converted === "string") return;
    const name = cNameOf(this.name.value);
    const { header, code } = cFilesOf(t, this.converted, name, this.fileName);
    const files = new Map([
      [mainFile, exampleOf(this.converted, name)],
      [`${name}.h`, header],
      [`${name}.c`, code],
    ]);
    this.close();
    this.tools.openProject(files, name);
  }
}

export async function openPictureDialog(tools: PaneTools, picture: File): Promise<void> {
  const { element: dialog } = new PictureDialog(tools, picture.name, await readPng(picture));
  document.querySelector<HTMLDialogElement>(".picture-dialog")?.close();
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>("input:checked")?.focus();
}
