import { type BitField, meaningIn, patternOf } from "../../../core/machine/bit-fields.ts";
import { element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";

/** A number taken apart: a row for each field, with its bits where they lie in the whole. */
export class BitTable {
  readonly element = element("table", { class: "machine-bits" });

  private readonly body = this.element.createTBody();
  private shape = "";

  /** `width` is in bits. */
  constructor(private readonly width: number) {
    this.element.classList.toggle("wide", width > 16);
  }

  show(fields: readonly BitField[], value: number): void {
    const shape = fields.map(({ name, low }) => `${name} ${low}`).join();
    if (shape !== this.shape) this.body.replaceChildren(...fields.map(rowOf));
    this.shape = shape;
    fields.forEach((field, index) => {
      const row = this.body.rows[index];
      const [pattern, , , meaning] = row?.cells ?? [];
      if (!row || !pattern || !meaning) return;
      const bits = patternOf(field, value, this.width);
      setText(pattern, bits);
      setText(meaning, meaningIn(field, value));
      row.classList.toggle("set", bits.includes("1"));
    });
  }
}

function rowOf({ name, low, count }: BitField): HTMLElement {
  const bits = count === 1 ? String(low) : `${low}–${low + count - 1}`;
  return element(
    "tr",
    {},
    element("td", { class: "pattern", "aria-hidden": "true" }),
    element("td", { class: "bits", "aria-label": t("machine.bits", { bits }) }, bits),
    element("th", { scope: "row" }, name),
    element("td"),
  );
}
