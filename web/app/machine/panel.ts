// Puts the views, the pixel probe, pictures and sound beside the editor of a whole program.

import type { CodeReport, Status } from "../../core/bridge/shapes.ts";
import { button, element, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { Added, AddOn, PaneTools } from "../editor/add-on.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { siteLinks } from "./links.ts";
import { loadPart, viewNames } from "./parts.ts";
import { PixelProbe } from "./pixel-probe.ts";
import { isReplayed } from "./replay.ts";
import { SoundSwitch } from "./sound-switch.ts";
import { ViewDock } from "./view-dock.ts";

class MachinePanel implements Added {
  private readonly element: HTMLElement;
  private readonly dock: ViewDock;
  private readonly probe: PixelProbe;
  private readonly sound: SoundSwitch;
  private readonly closing = new AbortController();
  private readonly heightWatch: ResizeObserver;
  private status: Status;

  constructor(private readonly tools: PaneTools) {
    const { root, session } = tools.lab;
    this.dock = new ViewDock(tools);
    this.probe = new PixelProbe(tools, this.dock.reveal.bind(this.dock), this.closing.signal);
    this.sound = new SoundSwitch(tools);
    const bar = element(
      "div",
      { class: "machine-bar" },
      element("div", {}, ...this.dock.buttons.values()),
      element("div", {}, this.probe.opener, ...this.picturePicker(), ...siteLinks()),
    );
    this.element = element(
      "section",
      { class: "machine", "aria-label": t("machine.title") },
      bar,
      this.dock.element,
    );
    // Before the editor, so that on a phone they are near the screen that they explain.
    part(root, ".lab-values").after(this.probe.element, this.element);
    part(root, ".lab-bar .copy-link").before(this.sound.element);

    // On a wide page the editor ends where this begins.
    this.heightWatch = new ResizeObserver(() => {
      root.style.setProperty("--machine-height", `${this.element.offsetHeight}px`);
    });
    this.heightWatch.observe(this.element);
    this.status = session.status();
    this.showStatus(this.status);
    this.showParts();
  }

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  showStatus(status: Status): void {
    const hasJumped = isReplayed(this.status, status);
    this.status = status;
    this.probe.showStatus(status, hasJumped);
    this.sound.showStatus(status, hasJumped);
  }

  showParts(): void {
    const { figures = [] } = this.tools.lab.parts();
    const listed = viewNames.find((name) => figures.includes(name));
    this.element.toggleAttribute("data-listed", listed !== undefined);
    this.dock.showListed(listed);
  }

  showFrame(): void {
    this.sound.showFrame();
    this.dock.follow();
  }

  showReport({ state, hasSound = false }: CodeReport): void {
    this.dock.showProgram(state !== "refused");
    this.sound.offer(hasSound);
    this.probe.follow();
  }

  takePicture(picture: File): void {
    const { notice } = this.tools.lab;
    loadPart("pictures")
      .then((openDialog) => openDialog(this.tools, picture))
      .catch(notice.showError.bind(notice));
  }

  close(): void {
    this.closing.abort();
    this.heightWatch.disconnect();
    this.dock.close();
    this.probe.close();
    this.sound.turnOff();
    this.sound.element.remove();
    this.element.remove();
    this.tools.lab.root.style.removeProperty("--machine-height");
  }

  private picturePicker(): HTMLElement[] {
    const picker = element("input", { type: "file", accept: "image/png", hidden: "" });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) this.takePicture(file);
      // Or choosing the same file again would do nothing.
      picker.value = "";
    });
    return [
      button(t("machine.picture"), picker.click.bind(picker), { "aria-haspopup": "dialog" }),
      picker,
    ];
  }
}

/** A lab keeps its features for good, so one serves whichever panel is the latest. */
const panels = new WeakMap<LiveLab, MachinePanel>();

export const addMachinePanel: AddOn = (tools) => {
  const { lab } = tools;
  const live = (): MachinePanel | undefined => {
    const latest = panels.get(lab);
    return latest?.isClosed ? undefined : latest;
  };
  if (!panels.has(lab)) {
    lab.use({
      showStatus: (status) => live()?.showStatus(status),
      showParts: () => live()?.showParts(),
      showFrame: () => live()?.showFrame(),
    });
  }
  const panel = new MachinePanel(tools);
  panels.set(lab, panel);
  return panel;
};
