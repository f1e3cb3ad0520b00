// Fills the display with the lab, and steps through a lesson by clicker or keyboard.

import { button, element, part, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { Enlarger } from "./enlarger.ts";
import { QrPanel } from "./qr-panel.ts";
import type { Steps } from "./steps.ts";

// The lab is drawn as if the display had at least this many pixels.
const nominal = { width: 900, height: 565 };

// A clicker sends one of these pairs.
const stepOfKey = new Map([
  ["PageDown", 1],
  ["PageUp", -1],
  ["ArrowRight", 1],
  ["ArrowLeft", -1],
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

const page = document.documentElement;

function isPressed(toggle: HTMLElement): boolean {
  return toggle.getAttribute("aria-pressed") === "true";
}

function toggleButton(label: string, act: (isOn: boolean) => void): HTMLButtonElement {
  const made = button(
    label,
    () => {
      made.setAttribute("aria-pressed", String(!isPressed(made)));
      act(isPressed(made));
    },
    { "aria-pressed": "false" },
  );
  return made;
}

export class Presentation {
  private readonly ending = new AbortController();
  private readonly enlarger: Enlarger;
  private readonly qr: QrPanel;
  private readonly heading = element("strong");
  private readonly label = element("span");
  private readonly count = element("span", { class: "count" });
  private readonly caption = element("p", { class: "present-caption", role: "status" });
  private readonly tools = element("span", { class: "present-tools" });
  private readonly qrButton = toggleButton(t("present.qr"), this.showQr.bind(this));
  private readonly steerButton = toggleButton(t("present.steer"), this.focusScreen.bind(this));
  private readonly covered: Element[] = [];
  private index: number;

  constructor(
    private readonly lab: LiveLab,
    private readonly steps: Steps | undefined,
  ) {
    this.enlarger = new Enlarger(lab);
    this.qr = new QrPanel(lab);
    this.index = steps?.begin() ?? 0;
    this.addParts();
    this.listen();
    this.coverPage();
    this.fit();
    this.showCaption();
    lab.reveal("figures");
    this.enlarger.showMenu();
    this.focusScreen();
    // A frame may not be allowed the whole display, and is then filled as it is.
    if (document.fullscreenEnabled) page.requestFullscreen().catch(() => undefined);
  }

  private addParts(): void {
    const { root } = this.lab;
    const stepButton = (by: number, sign: string, label: string): HTMLButtonElement =>
      button(sign, this.step.bind(this, by), { "aria-label": label, class: "step" });
    const stepping = [
      this.steerButton,
      stepButton(-1, "‹", t("present.previous")),
      this.count,
      stepButton(1, "›", t("present.next")),
    ];
    const exit = button(t("present.exit"), this.end.bind(this));
    this.tools.append(this.enlarger.menu, this.qrButton, ...(this.steps ? stepping : []), exit);
    this.caption.append(this.heading, this.label);
    root.prepend(this.caption);
    root.append(this.qr.element);
    part(root, ".lab-bar").append(this.tools);
    part(root, ".lab-overlay").append(this.enlarger.corners);
  }

  private listen(): void {
    const { signal } = this.ending;
    window.addEventListener("resize", this.fit.bind(this), { signal });
    window.addEventListener("keydown", this.takeKey.bind(this), { signal, capture: true });
    const endIfLeft = (): void => {
      if (!document.fullscreenElement) this.end();
    };
    document.addEventListener("fullscreenchange", endIfLeft, { signal });
    // Or the menu would keep the clicker's keys.
    this.enlarger.menu.addEventListener("change", this.focusScreen.bind(this));
    this.lab.use(
      {
        showReadouts: () => {
          this.enlarger.showMenu();
          this.qr.update();
          if (!this.steps) this.showCaption();
        },
        showLayout: this.enlarger.showCorners.bind(this.enlarger),
      },
      signal,
    );
  }

  /** What lies behind the lab takes no focus. */
  private coverPage(): void {
    page.toggleAttribute("data-presenting", true);
    for (let inner = this.lab.root; inner !== document.body; inner = inner.parentElement ?? inner) {
      const beside = [...(inner.parentElement?.children ?? [])];
      this.covered.push(...beside.filter((each) => each !== inner && !each.matches("dialog")));
    }
    for (const each of this.covered) each.toggleAttribute("inert", true);
  }

  private fit(): void {
    const zoom = Math.min(innerWidth / nominal.width, innerHeight / nominal.height);
    page.style.setProperty("--present-zoom", String(Math.max(1, zoom)));
  }

  private focusScreen(): void {
    part(this.lab.root, "canvas[tabindex]").focus({ preventScroll: true });
  }

  private showQr(isOn: boolean): void {
    this.qr.element.hidden = !isOn;
    this.qr.update();
  }

  private showCaption(): void {
    const all = this.steps?.all ?? [];
    const { heading = this.lab.session.lab().title, label = "" } = all[this.index] ?? {};
    setText(this.heading, heading);
    setText(this.label, label);
    setText(this.count, t("present.count", { number: this.index + 1, count: all.length }));
  }

  private step(by: number): void {
    if (!this.steps?.all[this.index + by]) return;
    this.index += by;
    // A field gives up what was typed into it before the step sets the lab up.
    if (document.activeElement?.matches("input")) this.focusScreen();
    this.enlarger.enlarge(undefined);
    this.steps.show(this.index);
    this.showCaption();
  }

  private actionOf({ key, code, target }: KeyboardEvent): (() => void) | undefined {
    const isInField =
      target instanceof Element && target.closest("input, select, .code-pane") !== null;
    const areArrowsTaken = isInField || isPressed(this.steerButton);
    const by = stepOfKey.get(key);
    if (by !== undefined && this.steps && !(areArrowsTaken && key.startsWith("Arrow"))) {
      return this.step.bind(this, by);
    }
    // A clicker's start button sends F5, which would reload the page.
    if (key === "F5") return () => undefined;
    if (isInField) return undefined;
    if (key === "Escape") return this.end.bind(this);
    if (code === "KeyQ") return this.qrButton.click.bind(this.qrButton);
    const [, digit] = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? [];
    return digit === undefined
      ? undefined
      : this.enlarger.toggle.bind(this.enlarger, Number(digit));
  }

  private takeKey(event: KeyboardEvent): void {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : this.actionOf(event);
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) act();
  }

  private end(): void {
    this.ending.abort();
    this.enlarger.enlarge(undefined);
    for (const added of [this.caption, this.tools, this.qr.element, this.enlarger.corners])
      added.remove();
    for (const each of this.covered) each.removeAttribute("inert");
    page.removeAttribute("data-presenting");
    if (document.fullscreenElement) void document.exitFullscreen();
    this.steps?.end();
    part(this.lab.root, ".present").focus({ preventScroll: true });
  }
}
