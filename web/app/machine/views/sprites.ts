import { attributeFields } from "../../../core/machine/bit-fields.ts";
import { bitsOf, hex, regions } from "../../../core/machine/memory-map.ts";
import { drawSprite, type Sprite, spriteCount, spritesOf } from "../../../core/machine/sprites.ts";
import {
  screenHeight,
  screenWidth,
  spritePalette,
  spriteTiles,
  Video,
} from "../../../core/machine/video.ts";
import { element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { checkbox } from "../controls.ts";
import { paint } from "../paint.ts";
import type { Item, View, ViewTools } from "../parts.ts";
import { BitTable } from "./bit-table.ts";
import { addressFact, type Fact, Facts } from "./facts.ts";
import { detailsHeading, note, viewLayout } from "./layout.ts";

/** One sprite in the list, as a radio button. */
class Thumbnail {
  readonly input = element("input", { type: "radio", name: "machine-sprite" });
  readonly element: HTMLElement;

  private readonly canvas = element("canvas", { "aria-hidden": "true" });
  private drawn = "";

  constructor(number: number, onChoose: () => void) {
    this.input.setAttribute("aria-label", t("machine.sprites.heading", { number }));
    this.input.addEventListener("change", onChoose);
    this.element = element(
      "label",
      {},
      this.input,
      element("span", {}, this.canvas, String(number)),
    );
  }

  /** `art` changes whenever the tiles or the palette do. A sprite that only moves is not redrawn. */
  show(video: Video, sprite: Sprite, art: number): void {
    const [first, second, third] = sprite.attributes;
    const identity = [
      art,
      first >> 8,
      second >> 9,
      third,
      bitsOf(video.control, 6),
      sprite.matrix,
    ].join();
    this.element.classList.toggle("unseen", sprite.visibility !== "shown");
    if (identity === this.drawn) return;
    this.drawn = identity;
    paint(this.canvas, drawSprite(video, sprite));
  }
}

function factsOf(sprite: Sprite): Fact[] {
  const { number, box, width, height, tile, depth, attributes } = sprite;
  const bank = bitsOf(attributes[2], 12, 4);
  const colors: Item = {
    view: "palette",
    address: regions.palette.start + 2 * (spritePalette + 16 * bank),
  };
  const tiles: Item = { view: "tiles", address: regions.vram.start + spriteTiles + 32 * tile };
  const facts: Fact[] = [
    [t("machine.sprites.position"), `(${box.x}, ${box.y})`],
    [t("machine.size"), `${width} × ${height}`],
    [t("machine.sprites.firstTile"), String(tile), tiles],
  ];
  if (depth === 4) facts.push([t("machine.tiles.bank"), String(bank), colors]);
  return [...facts, addressFact(regions.oam.start + 8 * number)];
}

export class SpritesView implements View {
  readonly element: HTMLElement;

  private readonly update = this.refresh.bind(this);
  private readonly showsAll = checkbox(t("machine.sprites.all"), this.update);
  private readonly count = note();
  private readonly thumbnails = Array.from(
    { length: spriteCount },
    (_, number) => new Thumbnail(number, this.chooseNumber.bind(this, number)),
  );
  private readonly heading = detailsHeading();
  private readonly visibility = element("p", { class: "machine-problem" });
  /** The screen, with the chosen sprite alone on it. */
  private readonly placed = element("canvas");
  private readonly facts: Facts;
  private readonly matrix = note();
  private readonly attributes = [0, 1, 2].map(() => ({ value: note(), bits: new BitTable(16) }));
  private chosen = 0;
  private last: Video | undefined;
  private art = 0;

  constructor(private readonly tools: ViewTools) {
    this.facts = new Facts(tools);
    const list = element(
      "div",
      { class: "machine-thumbnails", role: "radiogroup", "aria-label": t("code.figures.sprites") },
      ...this.thumbnails.map((each) => each.element),
    );
    const screen = element("div", { class: "machine-screen", "aria-hidden": "true" }, this.placed);
    const summary = element("div", { class: "machine-summary" }, screen, this.facts.element);
    const tables = this.attributes.map(({ value, bits }) =>
      element("div", {}, value, bits.element),
    );
    tables[1]?.append(this.matrix);
    const details = [this.heading, this.visibility, summary];
    this.element = viewLayout("sprites", [this.count, this.showsAll.element], [list], details);
    this.element.append(element("div", { class: "machine-attributes" }, ...tables));
  }

  refresh(): void {
    const video = new Video(this.tools.machine.peek);
    if (!video.hasSameArt(this.last)) this.art++;
    this.last = video;
    const sprites = spritesOf(video);
    for (const sprite of sprites) {
      const thumbnail = this.thumbnails[sprite.number];
      if (!thumbnail) continue;
      const isChosen = sprite.number === this.chosen;
      // Over a bitmap, one that was never set has no tiles.
      const isUnset = sprite.visibility === "lowTile" && !sprite.attributes.some(Boolean);
      const isInUse = !["hidden", "off"].includes(sprite.visibility) && !isUnset;
      thumbnail.element.hidden = !(isChosen || isInUse || this.showsAll.input.checked);
      thumbnail.input.checked = isChosen;
      thumbnail.input.toggleAttribute("data-chooser", isChosen);
      if (!thumbnail.element.hidden) thumbnail.show(video, sprite, this.art);
      if (isChosen) this.showSprite(video, sprite);
    }
    const count = sprites.filter(({ visibility }) => visibility === "shown").length;
    setText(this.count, t("machine.sprites.count", { count }));
  }

  choose({ address }: Item): void {
    this.chooseNumber((address - regions.oam.start) >> 3);
    this.thumbnails[this.chosen]?.element.scrollIntoView({ block: "nearest" });
  }

  private chooseNumber(number: number): void {
    this.chosen = number;
    this.refresh();
  }

  private showSprite(video: Video, sprite: Sprite): void {
    const { number, box, attributes, visibility } = sprite;
    setText(this.heading, t("machine.sprites.heading", { number }));
    setText(
      this.visibility,
      visibility === "shown" ? "" : t(`machine.sprites.visibility.${visibility}`),
    );
    paint(this.placed, drawSprite(video, sprite));
    Object.assign(this.placed.style, {
      left: `${(100 * box.x) / screenWidth}%`,
      top: `${(100 * box.y) / screenHeight}%`,
      width: `${(100 * box.width) / screenWidth}%`,
    });
    this.facts.show(factsOf(sprite));
    setText(this.matrix, sprite.matrix ? `PA, PB, PC, PD = ${sprite.matrix.join(", ")}` : "");
    const fields = attributeFields(t, attributes[0]);
    this.attributes.forEach(({ value, bits }, which) => {
      setText(value, `attr${which} = ${hex(attributes[which] ?? 0, 4)}`);
      bits.show(fields[which] ?? [], attributes[which] ?? 0);
    });
  }
}
