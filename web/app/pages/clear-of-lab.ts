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
  document.addEventListener("click", ({ target }) => (readingPlace = readingPlaceOf(target)));
  // Once the reader does anything else, the scrolling is theirs again.
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    document.addEventListener(type, () => (readingPlace = undefined), {
      capture: true,
      passive: true,
    });
  }

  new ResizeObserver(() => {
    if (readingPlace && !readingPlace.closest(".in-hand, [inert]")) uncover(readingPlace, lab);
  }).observe(lab);
}
