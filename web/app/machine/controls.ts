// Small HTML controls, each with its label.

import { element, setText } from "../common/dom.ts";

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return element("label", { class: "machine-field" }, element("span", {}, label), control);
}

export function checkbox(
  label: string,
  onChange: () => void,
): { element: HTMLElement; input: HTMLInputElement } {
  const input = element("input", { type: "checkbox" });
  input.addEventListener("change", onChange);
  return { element: element("label", { class: "machine-check" }, input, label), input };
}

/** Its `selectedIndex` is the choice. */
export function menu(options: readonly string[], onChange: () => void): HTMLSelectElement {
  const select = element("select", {}, ...options.map((words) => element("option", {}, words)));
  select.addEventListener("change", onChange);
  return select;
}

/** A row of radio buttons. */
export class Segments {
  readonly element: HTMLElement;
  /** An index into the options. */
  chosen = 0;

  // Each script has a copy of this class, so a counter would give two groups one name.
  private readonly name = `choice-${Math.random()}`;
  private readonly row = element("span");
  private options: readonly string[] = [];

  constructor(
    label: string,
    options: readonly string[],
    private readonly onChange: () => void,
  ) {
    const attributes = { class: "machine-segments", role: "radiogroup", "aria-label": label };
    this.element = element(
      "div",
      attributes,
      element("span", { "aria-hidden": "true" }, label),
      this.row,
    );
    this.show(options, 0);
  }

  /** Does not call `onChange`. While their number stays, the buttons do, and keep the focus. */
  show(options: readonly string[], chosen = this.chosen): void {
    if (options.length !== this.options.length)
      this.row.replaceChildren(...options.map((_, index) => this.option(index)));
    this.options = options;
    this.chosen = Math.max(0, Math.min(chosen, options.length - 1));
    this.row.querySelectorAll("input").forEach((input, index) => {
      input.checked = index === this.chosen;
      if (input.nextSibling) setText(input.nextSibling, options[index] ?? "");
    });
  }

  choose(index: number): void {
    this.show(this.options, index);
  }

  private option(index: number): HTMLElement {
    const input = element("input", { type: "radio", name: this.name });
    input.addEventListener("change", () => {
      this.chosen = index;
      this.onChange();
    });
    return element("label", {}, input, element("span"));
  }
}
