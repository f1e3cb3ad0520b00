// Every view has the same three parts.

import { element } from "../../common/dom.ts";

/** `details` is about whatever is chosen in `main`. */
export function viewLayout(
  name: string,
  controls: HTMLElement[],
  main: HTMLElement[],
  details: HTMLElement[],
): HTMLElement {
  const options =
    controls.length > 0 ? [element("div", { class: "machine-controls" }, ...controls)] : [];
  return element(
    "div",
    { class: `machine-layout machine-${name}` },
    element("div", { class: "machine-main" }, ...options, ...main),
    element("div", { class: "machine-details" }, ...details),
  );
}

/** It changes only with the choice, so a screen reader may read each change. */
export function detailsHeading(): HTMLElement {
  return element("p", { class: "machine-heading", "aria-live": "polite" });
}

export function note(words = ""): HTMLElement {
  return element("p", { class: "machine-note" }, words);
}
