import { hex, regions } from "../../../core/machine/memory-map.ts";
import { channelOf, transparent } from "../../../core/machine/picture.ts";
import {
  blockBytes,
  blockOf,
  numberOfTile,
  spriteBlock,
  tilesOfBlock,
  type TileUses,
  tileUsesOf,
  usualDepth,
} from "../../../core/machine/tile-sheet.ts";
import { type Depth, type Tile, tileBytes, Video } from "../../../core/machine/video.ts";
import { element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { labelled, menu, Segments } from "../controls.ts";
import { paint } from "../paint.ts";
import type { Item, View, ViewTools } from "../parts.ts";
import { CellPicker } from "./cell-picker.ts";
import { addressFact, type Fact, Facts } from "./facts.ts";
import { detailsHeading, note, viewLayout } from "./layout.ts";

const mostUsersNamed = 6;

function isLight(color: number): boolean {
  return 0.3 * channelOf(color, 0) + 0.6 * channelOf(color, 1) + 0.1 * channelOf(color, 2) > 128;
}

export class TilesView implements View {
  readonly element: HTMLElement;

  private readonly update = this.refresh.bind(this);
  private readonly block = new Segments(
    t("machine.tiles.block"),
    ["0", "1", "2", "3", t("code.figures.sprites")],
    this.update,
  );
  private readonly colors = menu([t("machine.tiles.asUsed"), "16", "256"], this.update);
  private readonly bank = menu(
    [t("machine.tiles.asUsed"), ...Array.from({ length: 16 }, (_, bank) => String(bank))],
    this.update,
  );
  private readonly picker = new CellPicker(t("code.figures.tiles"), this.update);
  private readonly aside = note();
  private readonly heading = detailsHeading();
  private readonly enlarged = element("canvas");
  private readonly indexes = Array.from({ length: 64 }, () => element("span"));
  private readonly facts: Facts;
  private drawn: { video?: Video; tiles: string } = { tiles: "" };
  private depth: Depth = 4;

  constructor(private readonly tools: ViewTools) {
    this.facts = new Facts(tools);
    const controls = [
      this.block.element,
      labelled(t("machine.tiles.colors"), this.colors),
      labelled(t("machine.tiles.bank"), this.bank),
    ];
    const tile = element(
      "div",
      { class: "machine-tile", "aria-hidden": "true" },
      this.enlarged,
      ...this.indexes,
    );
    this.element = viewLayout(
      "tiles",
      controls,
      [this.picker.element, this.aside],
      [this.heading, tile, this.facts.element],
    );
    const [firstInUse = 0] = tileUsesOf(new Video(tools.machine.peek)).keys();
    this.choose({ view: "tiles", address: regions.vram.start + firstInUse });
  }

  refresh(): void {
    const video = new Video(this.tools.machine.peek);
    const uses = tileUsesOf(video);
    const block = this.block.chosen;
    this.depth = ([undefined, 4, 8] as const)[this.colors.selectedIndex] ?? usualDepth(uses, block);
    this.bank.disabled = this.depth === 8;
    const bank = this.bank.selectedIndex === 0 ? undefined : this.bank.selectedIndex - 1;
    const tiles = tilesOfBlock(uses, block, this.depth, bank);

    const identity = `${block} ${tiles.map(({ firstColor }) => firstColor).join()}`;
    if (identity !== this.drawn.tiles || !video.hasSameArt(this.drawn.video)) {
      // A row is 1 KB, as it is for sprites whose tiles are a sheet.
      this.picker.show(video.drawTiles(tiles, 1024 / tileBytes(this.depth)), 8);
      this.drawn = { video, tiles: identity };
    }
    const spriteHelp =
      video.mode >= 3 ? t("machine.tiles.sharedWithBitmap") : t("machine.tiles.spriteHelp");
    const backgroundHelp =
      video.mode >= 3
        ? t("machine.tiles.isBitmap")
        : t("machine.tiles.help", { address: hex(regions.vram.start + block * blockBytes) });
    setText(this.aside, block === spriteBlock ? spriteHelp : backgroundHelp);
    const chosen = tiles[this.picker.index];
    if (chosen) this.showTile(video, chosen, uses);
  }

  choose({ address }: Item): void {
    const offset = address - regions.vram.start;
    this.block.choose(blockOf(offset));
    this.colors.selectedIndex = this.bank.selectedIndex = 0;
    this.refresh();
    const depth = tileUsesOf(new Video(this.tools.machine.peek)).get(offset)?.tile.depth;
    if (depth !== undefined && depth !== this.depth) {
      this.colors.selectedIndex = depth === 4 ? 1 : 2;
      this.refresh();
    }
    this.picker.chooseIndex(
      Math.floor((offset - this.block.chosen * blockBytes) / tileBytes(this.depth)),
    );
  }

  private showTile(video: Video, tile: Tile, uses: TileUses): void {
    setText(this.heading, t("machine.tiles.heading", { number: numberOfTile(tile) }));
    paint(this.enlarged, video.drawTiles([tile], 1));
    this.indexes.forEach((cell, at) => {
      const color = video.colorIn(tile, at & 7, at >> 3);
      setText(cell, String(video.indexIn(tile, at & 7, at >> 3)));
      cell.classList.toggle("on-light", color !== transparent && isLight(color));
    });
    const palette: Item = { view: "palette", address: regions.palette.start + 2 * tile.firstColor };
    const bank: Fact[] =
      tile.depth === 4
        ? [[t("machine.tiles.bank"), String((tile.firstColor >> 4) & 15), palette]]
        : [];
    this.facts.show([
      addressFact(regions.vram.start + tile.offset),
      [t("machine.tiles.colors"), String(2 ** tile.depth)],
      ...bank,
      [t("machine.tiles.usedBy"), this.usersInWords(uses.get(tile.offset)?.users ?? [])],
    ]);
  }

  private usersInWords(users: number[]): string {
    if (users.length === 0) return t("machine.tiles.unused");
    const numbers =
      users.slice(0, mostUsersNamed).join(", ") + (users.length > mostUsersNamed ? "…" : "");
    return this.block.chosen === spriteBlock
      ? t("machine.sprites.heading", { number: numbers })
      : t("machine.maps.background", { number: numbers });
  }
}
