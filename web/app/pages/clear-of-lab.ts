// In a narrow window the lab lies above the text, and covers more of it when it shows more.

import { part } from "../common/dom.ts";

const gap = 8;

/** A task is read from its question on, and a lesson from its button on. */
function readingPlaceOf(target: EventTarget | null): Element | undefined {
  const button = target instanceof Element ? target.closest("article .show-me") : null;
  if (!button?.matches(".set-up")) return button ?? undefined;
  return button.closest(".task")?.querySelector(".question") ?? undefined;
}

function uncover(place: Element, lab: Element): void {
  const [text, cover] = [place.getBoundingClientRect(), lab.getBoundingClientRect()];
  const isBeside = cover.left >= text.right;
  if (!isBeside && text.top < cover.bottom + gap) scrollBy(0, text.top - cover.bottom - gap);
}

export function keepTextClearOfLab(): void {
  const lab = part(document, ".lab");
  let readingPlace: Element | undefined;
  let scrolledTo = 0;
  document.addEventListener("click", ({ target, isTrusted }) => {
    // A button that is pressed from the lab may be far from where the reader is.
    readingPlace = isTrusted ? readingPlaceOf(target) : undefined;
    scrolledTo = scrollY;
  });

  new ResizeObserver(() => {
    // Once the reader has moved on, the scrolling is theirs again.
    if (scrollY !== scrolledTo) readingPlace = undefined;
    if (readingPlace && !readingPlace.closest(".in-hand")) uncover(readingPlace, lab);
    scrolledTo = scrollY;
  }).observe(lab);
}
