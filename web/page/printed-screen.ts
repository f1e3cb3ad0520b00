// On paper the lab is hidden, and a picture of its screen stands in for it.

import type { Player } from "../player/player.ts";

export function connectPrintedScreen(player: Player): void {
  window.addEventListener("beforeprint", () => {
    // A canvas is ready at once, whereas an image might load after the page has been printed.
    const picture = player.picture();
    if (!picture) return;
    picture.className = "printed-screen";
    document.querySelector(".printed-screen")?.remove();
    document.querySelector(".lesson .lead")?.after(picture);
  });
}
