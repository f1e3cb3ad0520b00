// A QR code of the lab as it is now, for a class to take up on their phones.

import { encode } from "uqr";
import { namesAtDefault } from "../../core/links/defaults.ts";
import { element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { addressOf } from "../player/address.ts";
import type { LiveLab } from "../player/live-lab.ts";

// A code with more than this has squares too small to scan from a seat.
const longestAddress = 1200;

function isOnThisComputer(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return !protocol.startsWith("http") || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

export class QrPanel {
  private readonly canvas = element("canvas", { role: "img", "aria-label": t("present.qr") });
  private readonly words = element("p");
  readonly element = element("aside", { class: "qr-panel", hidden: "" }, this.canvas, this.words);
  private drawn = "";

  constructor(private readonly lab: LiveLab) {}

  update(): void {
    if (this.element.hidden) return;
    const { address, words } = this.addressNow();
    setText(this.words, words);
    this.canvas.hidden = address === undefined;
    if (address !== undefined && address !== this.drawn) this.draw(address);
  }

  private addressNow(): { address?: string; words: string } {
    const { reserved, parameters: all } = this.lab.link();
    const atDefault = namesAtDefault(this.lab.session, all);
    const parameters = all.filter(([name]) => !atDefault.has(name));
    const settings = addressOf({
      parameters,
      reserved: { ...reserved, frame: undefined, input: undefined },
    });
    // The code of a playing lab holds still, to be scanned.
    const whole = reserved.paused === undefined ? settings : addressOf({ parameters, reserved });
    const fits = whole.length <= longestAddress;

    if (settings.length > longestAddress || this.lab.linker?.offerFile())
      return { words: t("present.tooLong") };
    const words = fits ? t("present.scan") : t("present.withoutSteering");
    return {
      address: fits ? whole : settings,
      words: isOnThisComputer(settings) ? t("present.local") : words,
    };
  }

  // Dark on light in either theme, as scanners expect.
  private draw(address: string): void {
    this.drawn = address;
    const { data, size } = encode(address, { border: 4 });
    this.canvas.width = this.canvas.height = size;
    const context = this.canvas.getContext("2d");
    if (!context) return;
    for (const [y, row] of data.entries()) {
      for (const [x, isDark] of row.entries()) {
        context.fillStyle = isDark ? "black" : "white";
        context.fillRect(x, y, 1, 1);
      }
    }
  }
}
