// What every page of the site has: the theme and search buttons, and its fonts.

import type { Passage } from "../../core/search/find.ts";
import { addToPage } from "../common/assets.ts";
import { part } from "../common/dom.ts";
import { canFetch } from "../common/site.ts";
import { openSearchDialog } from "../search/dialog.ts";
import { connectThemeButton } from "./theme-button.ts";

declare global {
  interface Window {
    /** Set by the script that holds the search index. */
    subpixelPassages?: Passage[];
  }
}

function connectSearchButton(button: HTMLElement): void {
  const loadPassages = async (): Promise<Passage[]> => {
    if (!window.subpixelPassages) await addToPage(button.dataset.script ?? "");
    return window.subpixelPassages ?? [];
  };
  button.addEventListener("click", () => {
    openSearchDialog(loadPassages());
  });
}

export function connectHeader(): void {
  // Without them the text is still there, in other fonts.
  if (!canFetch) addToPage(ENGINE_FILES.inlineFonts).catch(() => undefined);
  connectThemeButton(part(document, ".theme-button"));
  connectSearchButton(part(document, ".search-button"));
}
