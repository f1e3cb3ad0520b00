// On paper the lab is hidden, and a picture of its screen stands in for it.

import type { LiveLab } from "../player/live-lab.ts";

export function connectPrintedScreen(lab: LiveLab): void {
  window.addEventListener("beforeprint", () => {
    // A canvas is ready at once, whereas an image might load after the page has been printed.
    const picture = lab.picture();
    if (!picture) return;
    picture.className = "printed-screen";
    document.querySelector(".printed-screen")?.remove();
    document.querySelector(".lesson .lead")?.after(picture);
  });
}
