// The settings of a conversion, as controls.

import type { Format, Settings } from "../../../core/pictures/convert.ts";
import { hasMagentaCorner, type Source } from "../../../core/pictures/source.ts";
import { allSpriteSizes, likelySpriteSize } from "../../../core/pictures/sprite-sheet.ts";
import { element } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { checkbox, labelled, menu, Segments } from "../controls.ts";

const formats: readonly Format[] = ["mode3", "mode4", "sprites"];

/** A picture that is small, or a sheet with gaps in it, is taken for sprites. */
function likelyFormat(source: Source, displayMode: number): Format {
  const { width, height, rgba } = source;
  const fitsSpriteMemory = width * height <= 256 * 256;
  const hasGaps = (): boolean =>
    hasMagentaCorner(source) || rgba.some((part, at) => at % 4 === 3 && part === 0);
  if (fitsSpriteMemory && (Math.min(width, height) <= 64 || hasGaps())) return "sprites";
  return displayMode === 4 ? "mode4" : "mode3";
}

export class Choices {
  readonly element: HTMLElement;

  private readonly format: Segments;
  private readonly colors: Segments;
  private readonly order: Segments;
  private readonly size: HTMLSelectElement;
  private readonly corner: HTMLInputElement;
  private readonly dithering: ReturnType<typeof checkbox>;
  private readonly forSprites: HTMLElement;

  constructor(source: Source, displayMode: number, onChange: () => void) {
    const change = (): void => {
      this.showWhatApplies();
      onChange();
    };
    this.format = new Segments(
      t("pictures.format"),
      formats.map((name) => t(`pictures.formats.${name}`)),
      change,
    );
    this.colors = new Segments(t("pictures.colors"), ["16", "256"], change);
    this.order = new Segments(
      t("pictures.order"),
      [t("pictures.inOrder"), t("pictures.asSheet")],
      change,
    );
    this.size = menu(
      allSpriteSizes.map((size) => size.join(" × ")),
      change,
    );
    const corner = checkbox(t("pictures.corner"), change);
    this.corner = corner.input;
    this.dithering = checkbox(t("pictures.dither"), change);
    this.forSprites = element(
      "div",
      {},
      labelled(t("pictures.spriteSize"), this.size),
      this.colors.element,
      this.order.element,
    );
    this.element = element(
      "div",
      { class: "picture-choices" },
      this.format.element,
      this.forSprites,
      corner.element,
      this.dithering.element,
    );

    const format = likelyFormat(source, displayMode);
    const [width, height] = likelySpriteSize(source.width, source.height);
    this.format.choose(formats.indexOf(format));
    this.size.selectedIndex = allSpriteSizes.findIndex(([w, h]) => w === width && h === height);
    this.corner.checked = format === "sprites" && hasMagentaCorner(source);
    this.showWhatApplies();
  }

  settings(): Settings {
    return {
      format: formats[this.format.chosen] ?? "mode3",
      dropsCornerColor: this.corner.checked,
      dithers: this.dithering.input.checked,
      depth: this.colors.chosen === 0 ? 4 : 8,
      spriteSize: allSpriteSizes[this.size.selectedIndex] ?? [8, 8],
      order: this.order.chosen === 0 ? "1d" : "2d",
    };
  }

  private showWhatApplies(): void {
    const { format } = this.settings();
    this.forSprites.hidden = format !== "sprites";
    this.dithering.element.hidden = format === "mode3";
  }
}
