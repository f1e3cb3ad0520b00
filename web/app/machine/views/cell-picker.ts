import type { Picture, Point } from "../../../core/machine/picture.ts";
import { element } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { paint } from "../paint.ts";
import { listenToArrows } from "./arrow-keys.ts";

/** A picture made of square cells, of which one is chosen by a click, a tap or the arrow keys. */
export class CellPicker {
  readonly element: HTMLElement;
  column = 0;
  row = 0;

  private readonly canvas = element("canvas", { "aria-hidden": "true" });
  private readonly cursor = element("span", { class: "machine-cursor" });
  private columns = 1;
  private rows = 1;

  constructor(
    label: string,
    private readonly onChoose: () => void,
  ) {
    const attributes = {
      class: "machine-picker",
      role: "application",
      "aria-label": t("machine.pickerLabel", { label }),
      "data-chooser": "",
      tabindex: 0,
    };
    this.element = element("div", attributes, this.canvas, this.cursor);
    this.element.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top, width, height } = this.canvas.getBoundingClientRect();
      const column = Math.floor(((clientX - left) / width) * this.columns);
      this.choose([column, Math.floor(((clientY - top) / height) * this.rows)]);
    });
    listenToArrows(this.element, 8, ([right, down]) => {
      this.choose([this.column + right, this.row + down]);
    });
  }

  /** Counting row by row. */
  get index(): number {
    return this.row * this.columns + this.column;
  }

  /** `cellSize` is in the picture's pixels. */
  show(picture: Picture, cellSize: number): void {
    paint(this.canvas, picture);
    this.columns = picture.width / cellSize;
    this.rows = picture.height / cellSize;
    const { style } = this.element;
    style.setProperty("--columns", String(this.columns));
    style.setProperty("--rows", String(this.rows));
    this.moveTo([this.column, this.row]);
  }

  choose(place: Point): void {
    this.moveTo(place);
    this.onChoose();
    this.cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  chooseIndex(index: number): void {
    this.choose([index % this.columns, Math.floor(index / this.columns)]);
  }

  private moveTo([column, row]: Point): void {
    this.column = Math.max(0, Math.min(column, this.columns - 1));
    this.row = Math.max(0, Math.min(row, this.rows - 1));
    this.cursor.style.left = `${(100 * (this.column + 0.5)) / this.columns}%`;
    this.cursor.style.top = `${(100 * (this.row + 0.5)) / this.rows}%`;
  }
}
