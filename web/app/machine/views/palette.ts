import { colorFields } from "../../../core/machine/bit-fields.ts";
import { bitsOf, hex, regions } from "../../../core/machine/memory-map.ts";
import { pictureOf } from "../../../core/machine/picture.ts";
import { spritePalette, Video } from "../../../core/machine/video.ts";
import { element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { paint } from "../paint.ts";
import type { Item, View, ViewTools } from "../parts.ts";
import { BitTable } from "./bit-table.ts";
import { CellPicker } from "./cell-picker.ts";
import { addressFact, Facts } from "./facts.ts";
import { detailsHeading, note, viewLayout } from "./layout.ts";

const halves = ["backgrounds", "sprites"] as const;

export class PaletteView implements View {
  readonly element: HTMLElement;

  private readonly pickers = halves.map(
    (name, half) => new CellPicker(t(`machine.palette.${name}`), this.chooseHalf.bind(this, half)),
  );
  private readonly heading = detailsHeading();
  private readonly swatch = element("canvas", { class: "machine-swatch", "aria-hidden": "true" });
  private readonly facts: Facts;
  private readonly bits = new BitTable(16);
  private readonly aside = note();
  private half = 0;

  constructor(private readonly tools: ViewTools) {
    this.facts = new Facts(tools);
    const figures = halves.map((name, half) =>
      element("div", {}, note(t(`machine.palette.${name}`)), this.pickers[half]?.element ?? ""),
    );
    this.element = viewLayout(
      "palette",
      [],
      [element("div", { class: "machine-halves" }, ...figures), note(t("machine.palette.help"))],
      [this.heading, this.swatch, this.facts.element, this.bits.element, this.aside],
    );
  }

  refresh(): void {
    const video = new Video(this.tools.machine.peek);
    this.pickers.forEach((picker, half) => {
      picker.show(
        pictureOf(16, 16, (x, y) => video.color(half * spritePalette + 16 * y + x)),
        1,
      );
      picker.element.toggleAttribute("data-chooser", half === this.half);
    });
    const index = this.pickers[this.half]?.index ?? 0;
    const entry = this.half * spritePalette + index;
    const color = video.color(entry);
    const parts = [0, 5, 10].map((low) => bitsOf(color, low, 5));
    setText(this.heading, `${this.half === 0 ? "BG" : "OBJ"}_PALETTE[${index}]`);
    paint(
      this.swatch,
      pictureOf(1, 1, () => color),
    );
    this.facts.show([
      [
        t("machine.palette.place"),
        t("machine.palette.inBank", { bank: index >> 4, index: index & 15 }),
      ],
      addressFact(regions.palette.start + 2 * entry),
      [t("machine.value"), `${hex(color, 4)} = RGB15(${parts.join(", ")})`],
    ]);
    this.bits.show(colorFields(t), color);
    const firstInBank = index % 16 === 0 ? t("machine.palette.transparent") : "";
    setText(this.aside, entry === 0 ? t("machine.palette.backdrop") : firstInBank);
  }

  choose({ address }: Item): void {
    const entry = (address - regions.palette.start) >> 1;
    this.pickers[entry >> 8]?.chooseIndex(entry & 255);
  }

  private chooseHalf(half: number): void {
    this.half = half;
    this.refresh();
  }
}
