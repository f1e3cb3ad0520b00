// Says where one pixel of the screen came from.

import type { PixelOrigin, Status } from "../../core/bridge/shapes.ts";
import { hex, regions } from "../../core/machine/memory-map.ts";
import { screenHeight, screenWidth } from "../../core/machine/video.ts";
import { button, element, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { PaneTools } from "../editor/add-on.ts";
import { labelled } from "./controls.ts";
import type { Item } from "./parts.ts";

function itemsOf({ source, layer, tile = 0, color, address }: PixelOrigin): [string, Item][] {
  const colors: [string, Item][] =
    color === undefined
      ? []
      : [
          [
            t("machine.pixel.color", { index: color % 256 }),
            { view: "palette", address: regions.palette.start + 2 * color },
          ],
        ];
  const inMap: Item = { view: "maps", address, background: layer };
  const first: Record<typeof source, [string, Item]> = {
    backdrop: [t("machine.pixel.backdrop"), { view: "palette", address: regions.palette.start }],
    bitmap: [t("machine.pixel.bitmap", { address: hex(address) }), inMap],
    tile: [t("machine.pixel.tile", { tile, number: layer }), inMap],
    sprite: [t("machine.pixel.sprite", { number: layer, tile }), { view: "sprites", address }],
  };
  return source === "backdrop" ? [first.backdrop] : [first[source], ...colors];
}

export class PixelProbe {
  readonly element: HTMLElement;
  /** For the keyboard, which has no pointer to aim. */
  readonly opener = button(t("machine.pixel.open"), this.toggle.bind(this), {
    "aria-expanded": "false",
  });

  private readonly x = this.coordinate(screenWidth);
  private readonly y = this.coordinate(screenHeight);
  private readonly answer = element("div", { class: "machine-answer", role: "status" });
  private readonly marker = element("span", { class: "machine-marker" });
  private shown = "";
  private isPlaying = false;

  constructor(
    private readonly tools: PaneTools,
    private readonly reveal: (item: Item) => void,
    signal: AbortSignal,
  ) {
    const close = button("×", this.toggle.bind(this), {
      class: "close",
      "aria-label": t("machine.pixel.close"),
    });
    this.element = element(
      "div",
      { class: "machine-pixel", role: "group", "aria-label": t("machine.pixel.open"), hidden: "" },
      element("div", { class: "machine-place" }, labelled("x", this.x), labelled("y", this.y)),
      this.answer,
      close,
    );
    const surface = part(tools.lab.root, ".lab-surface");
    surface.addEventListener("click", this.takeClick.bind(this), { signal });
    // The click may have been only to give the game the keyboard.
    const closeIfPlaying = (): void => {
      if (this.isPlaying) this.setOpen(false);
    };
    part(surface, "canvas[tabindex]").addEventListener("keydown", closeIfPlaying, { signal });
  }

  /** While the program plays, the answer stays as it was at the click, so that it can be read. */
  follow(): void {
    if (!this.element.hidden && !this.isPlaying) this.ask();
  }

  showStatus({ playing }: Status, hasJumped: boolean): void {
    // After an edit, the lines have other numbers.
    if (playing && hasJumped) this.setOpen(false);
    this.isPlaying = playing;
  }

  close(): void {
    this.marker.remove();
    this.element.remove();
  }

  private coordinate(count: number): HTMLInputElement {
    const input = element("input", {
      type: "number",
      min: 0,
      max: count - 1,
      value: count / 2,
      required: "",
    });
    input.addEventListener("input", () => {
      this.setOpen(true);
    });
    return input;
  }

  private screen(): HTMLElement | null {
    return this.tools.lab.root.querySelector('[data-widget="screen"]');
  }

  private takeClick({ clientX, clientY }: MouseEvent): void {
    const box = this.screen()?.getBoundingClientRect();
    // With the editor left out of a link, there is no line to name.
    if (!box || this.tools.lab.root.dataset.code === "results") return;
    // In a lesson, a click on a game that is playing is for giving it the keys.
    if (this.isPlaying && this.element.hidden && !document.body.classList.contains("play")) return;
    const x = Math.floor(((clientX - box.left) / box.width) * screenWidth);
    const y = Math.floor(((clientY - box.top) / box.height) * screenHeight);
    if (!(x >= 0 && x < screenWidth && y >= 0 && y < screenHeight)) return;
    this.x.valueAsNumber = x;
    this.y.valueAsNumber = y;
    this.setOpen(true);
  }

  private toggle(): void {
    const opens = this.element.hidden !== false;
    this.setOpen(opens);
    if (opens) this.x.focus();
    else this.opener.focus({ preventScroll: true });
  }

  private setOpen(isOpen: boolean): void {
    this.element.hidden = !isOpen;
    this.opener.setAttribute("aria-expanded", String(isOpen));
    this.marker.remove();
    if (!isOpen) return;
    this.ask();
    if (!this.isOnScreen()) return;
    this.marker.style.left = `${(100 * (this.x.valueAsNumber + 0.5)) / screenWidth}%`;
    this.marker.style.top = `${(100 * (this.y.valueAsNumber + 0.5)) / screenHeight}%`;
    this.screen()?.append(this.marker);
  }

  private isOnScreen(): boolean {
    return this.x.validity.valid && this.y.validity.valid;
  }

  private ask(): void {
    const isOnScreen = this.isOnScreen();
    const origin = isOnScreen
      ? this.tools.workbench.pixelOrigin(this.x.valueAsNumber, this.y.valueAsNumber)
      : undefined;
    const identity = JSON.stringify([isOnScreen, origin]);
    if (identity === this.shown) return;
    this.shown = identity;
    if (origin) this.answer.replaceChildren(this.whatLine(origin), this.whereLine(origin));
    else
      this.answer.replaceChildren(
        isOnScreen ? t("machine.pixel.nothing") : t("machine.pixel.offScreen"),
      );
  }

  private whatLine(origin: PixelOrigin): HTMLElement {
    const links = itemsOf(origin).map(([words, item]) =>
      button(words, this.reveal.bind(this, item), { class: "machine-link" }),
    );
    return element(
      "p",
      {},
      ...links.flatMap((link, index) => (index === 0 ? [link] : [" · ", link])),
    );
  }

  private whereLine({ source, places }: PixelOrigin): HTMLElement {
    if (this.tools.workbench.gba?.isChosen) return element("p", {}, t("machine.pixel.onGba"));
    if (places.length === 0) return element("p", {}, t("machine.pixel.unwritten"));
    const links = places.flatMap(({ file, line }, index) => {
      const goTo = (): void => {
        this.tools.goTo(file, line);
      };
      return [
        index === 0 ? t(`machine.pixel.written.${source}`) : t("machine.pixel.calledFrom"),
        button(t("machine.pixel.line", { file, line }), goTo, { class: "machine-link" }),
      ];
    });
    return element("p", {}, ...links);
  }
}
