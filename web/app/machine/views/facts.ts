import { hex } from "../../../core/machine/memory-map.ts";
import { button, element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import type { Item, ViewTools } from "../parts.ts";

/** With an item, the value is a link to it. */
export type Fact = readonly [name: string, value: string, item?: Item];

export function addressFact(address: number): Fact {
  return [t("machine.address"), hex(address), { view: "memory", address }];
}

/** A list of names and values. Its elements stay while the values change, so a link can be pressed. */
export class Facts {
  readonly element = element("dl", { class: "machine-facts" });

  private facts: readonly Fact[] = [];
  private values: HTMLElement[] = [];
  private shape = "";

  constructor(private readonly tools: ViewTools) {}

  show(facts: readonly Fact[]): void {
    this.facts = facts;
    const shape = JSON.stringify(facts.map(([name, , item]) => [name, item?.view]));
    if (shape !== this.shape) this.rebuild();
    this.shape = shape;
    this.values.forEach((value, index) => {
      setText(value, facts[index]?.[1] ?? "");
    });
  }

  private rebuild(): void {
    this.values = this.facts.map(([, , item], index) =>
      item ? button("", this.follow.bind(this, index), { class: "machine-link" }) : element("span"),
    );
    this.element.replaceChildren(
      ...this.values.flatMap((value, index) => [
        element("dt", {}, this.facts[index]?.[0] ?? ""),
        element("dd", {}, value),
      ]),
    );
  }

  private follow(index: number): void {
    const item = this.facts[index]?.[2];
    if (item) this.tools.reveal(item);
  }
}
