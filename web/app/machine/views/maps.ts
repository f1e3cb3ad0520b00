import {
  type Background,
  backgroundsOf,
  type Cell,
  cellAt,
  cellSize,
  drawBackground,
  placeOfCell,
  pointShownAt,
  screenOutlines,
  tileOfEntry,
} from "../../../core/machine/backgrounds.ts";
import { type BitField, colorFields, mapEntryFields } from "../../../core/machine/bit-fields.ts";
import { bitsOf, hex, regions } from "../../../core/machine/memory-map.ts";
import { Video } from "../../../core/machine/video.ts";
import { element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { labelled, menu, Segments } from "../controls.ts";
import type { Item, View, ViewTools } from "../parts.ts";
import { BitTable } from "./bit-table.ts";
import { CellPicker } from "./cell-picker.ts";
import { addressFact, type Fact, Facts } from "./facts.ts";
import { detailsHeading, note, viewLayout } from "./layout.ts";
import { ScreenOutline } from "./screen-outline.ts";

const zooms = [1, 2, 4];

function nameOf({ number, page, isShown }: Background): string {
  const name = page === undefined ? `BG${number}` : t("machine.maps.page", { page });
  // Pages take turns, and their names must not flicker.
  return isShown || page !== undefined ? name : t("machine.maps.off", { name });
}

function factsOf(video: Video, background: Background): Fact[] {
  const { kind, width, height, depth, tiles, map } = background;
  const corner = pointShownAt(video, background, [0, 0]).map((place) => Number(place.toFixed(2)));
  const blocks: Fact[] = [
    [
      t("machine.maps.charBlock"),
      String(tiles / 0x4000),
      { view: "tiles", address: regions.vram.start + tiles },
    ],
    [t("machine.maps.screenBlock"), String(map / 0x800)],
  ];
  return [
    [t("machine.maps.kind"), t(`machine.maps.kinds.${kind}`)],
    [t("machine.size"), `${width} × ${height}`],
    [t("machine.tiles.colors"), String(2 ** Math.min(depth, 15))],
    ...(kind === "bitmap" ? [] : blocks),
    [t("machine.maps.corner"), `(${corner.join(", ")})`],
  ];
}

/** Where the value of a cell leads. */
function linksOf(background: Background, { value }: Cell): Fact[] {
  if (background.depth === 16) return [];
  if (background.kind === "bitmap") {
    const address = regions.palette.start + 2 * value;
    return [[t("machine.maps.color"), String(value), { view: "palette", address }]];
  }
  const tile = tileOfEntry(background, value);
  const item = tile && ({ view: "tiles", address: regions.vram.start + tile.offset } as const);
  return [[t("machine.maps.tile"), String(bitsOf(value, 0, 10)), item]];
}

function fieldsOf({ kind, depth }: Background): BitField[] {
  if (kind === "regular") return mapEntryFields(t);
  return depth === 16 ? colorFields(t) : [];
}

export class MapsView implements View {
  readonly element: HTMLElement;

  private readonly update = this.refresh.bind(this);
  private readonly layer = new Segments(t("machine.maps.layer"), [], this.update);
  private readonly zoom = menu(
    zooms.map((times) => `${times}×`),
    this.update,
  );
  private readonly picker = new CellPicker(t("code.figures.maps"), this.update);
  private readonly outline = new ScreenOutline();
  private readonly frame = element("div", { class: "machine-frame" }, this.picker.element);
  private readonly aside = note();
  private readonly heading = detailsHeading();
  private readonly cellFacts: Facts;
  private readonly bits = new BitTable(16);
  private readonly layerFacts: Facts;
  private drawn: { video?: Video; background: string } = { background: "" };
  private mode: number | undefined;

  constructor(private readonly tools: ViewTools) {
    this.cellFacts = new Facts(tools);
    this.layerFacts = new Facts(tools);
    this.picker.element.append(this.outline.element);
    const cell = element("div", {}, this.heading, this.cellFacts.element, this.bits.element);
    this.element = viewLayout(
      "maps",
      [],
      [this.frame],
      [this.layerFacts.element, cell, this.aside],
    );
    // They are wider than the map.
    const controls = [this.layer.element, labelled(t("machine.maps.zoom"), this.zoom)];
    this.element.prepend(element("div", { class: "machine-controls" }, ...controls));
  }

  refresh(): void {
    const video = new Video(this.tools.machine.peek);
    const backgrounds = backgroundsOf(video);
    const isAnotherMode = video.mode !== this.mode;
    this.mode = video.mode;
    this.layer.show(
      backgrounds.map(nameOf),
      isAnotherMode ? backgrounds.findIndex(({ isShown }) => isShown) : undefined,
    );
    const background = backgrounds[this.layer.chosen];
    this.element.classList.toggle("empty", !background);
    if (!background) {
      setText(this.aside, t("machine.maps.noSuchMode", { mode: video.mode }));
      return;
    }
    this.showPicture(video, background);
    this.layerFacts.show(factsOf(video, background));
    this.showCell(video, background);
  }

  choose({ address, background: number }: Item): void {
    const backgrounds = backgroundsOf(new Video(this.tools.machine.peek));
    backgrounds.forEach((background, index) => {
      const place = placeOfCell(background, address - regions.vram.start);
      if (background.number !== number || !place) return;
      this.layer.choose(index);
      this.refresh();
      this.picker.choose(place);
    });
  }

  private showPicture(video: Video, background: Background): void {
    const identity = JSON.stringify(background);
    if (identity !== this.drawn.background || !video.hasSameArt(this.drawn.video)) {
      this.picker.show(drawBackground(video, background), cellSize(background));
      this.drawn = { video, background: identity };
    }
    this.frame.style.setProperty("--zoom", String(zooms[this.zoom.selectedIndex]));
    this.outline.show(background, background.isShown ? screenOutlines(video, background) : []);
    setText(this.aside, background.isShown ? t("machine.maps.help") : t("machine.maps.notShown"));
  }

  private showCell(video: Video, background: Background): void {
    const { column, row } = this.picker;
    const cell = cellAt(video, background, column, row);
    const isPixel = background.kind === "bitmap";
    setText(
      this.heading,
      isPixel ? t("machine.maps.pixel", { column, row }) : t("machine.maps.cell", { column, row }),
    );
    this.cellFacts.show([
      addressFact(regions.vram.start + cell.offset),
      [t("machine.value"), hex(cell.value, 2 * cell.bytes)],
      ...linksOf(background, cell),
    ]);
    this.bits.show(fieldsOf(background), cell.value);
  }
}
