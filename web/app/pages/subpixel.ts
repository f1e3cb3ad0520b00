// subpixel.js, for other people's pages.

import { SubpixelLab } from "../embed/element.ts";

// A page may well include it once for each lab.
if (!customElements.get("subpixel-lab")) customElements.define("subpixel-lab", SubpixelLab);
