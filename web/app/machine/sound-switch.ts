// Sound is off until the student turns it on, and is heard only while the program plays in real time.

import type { Status } from "../../core/bridge/shapes.ts";
import { button, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { PaneTools } from "../editor/add-on.ts";
import { loadPart, type Speaker } from "./parts.ts";

export class SoundSwitch {
  readonly element = button(t("machine.sound.off"), this.toggle.bind(this), {
    class: "machine-sound",
  });

  private context: AudioContext | undefined;
  private speaker: Speaker | undefined;
  private isInRealTime = false;
  /** Jumps in time that the machine is still replaying. */
  private replays = 0;

  constructor(private readonly tools: PaneTools) {
    this.element.hidden = true;
  }

  /** A switch that is on stays, so that it can be turned off. */
  offer(hasSound: boolean): void {
    if (hasSound || this.context) this.element.hidden = false;
    else if (this.element !== document.activeElement) this.element.hidden = true;
  }

  showStatus({ playing, rate }: Status, hasJumped: boolean): void {
    this.isInRealTime = playing && rate === "1";
    if (!this.speaker) return;
    if (hasJumped || !this.isInRealTime) this.speaker.silence();
    if (hasJumped) void this.skipReplay();
  }

  showFrame(): void {
    if (!this.speaker) return;
    const samples = this.tools.workbench.takeSound();
    if (this.isInRealTime && this.replays === 0) this.speaker.play(samples);
  }

  turnOff(): void {
    const { context } = this;
    if (!context) return;
    this.speaker?.silence();
    this.context = this.speaker = undefined;
    this.tools.workbench.keepSound(false);
    setText(this.element, t("machine.sound.off"));
    this.element.classList.remove("on");
    // After the fade.
    setTimeout(() => void context.close(), 100);
  }

  private toggle(): void {
    if (this.context) {
      this.turnOff();
      return;
    }
    this.turnOn().catch((error: unknown) => {
      this.turnOff();
      this.tools.lab.notice.showError(error);
    });
  }

  private async turnOn(): Promise<void> {
    if (!("AudioContext" in window)) throw new Error(t("machine.sound.missing"));
    // A browser lets it start only during the click.
    const context = (this.context = new AudioContext());
    void context.resume();
    setText(this.element, t("machine.sound.on"));
    this.element.classList.add("on");
    const openSpeaker = await loadPart("speaker");
    if (this.context !== context) return;
    this.speaker = openSpeaker(context);
    this.tools.workbench.keepSound(true);
  }

  private async skipReplay(): Promise<void> {
    this.replays++;
    try {
      await this.tools.lab.settle();
      this.tools.workbench.takeSound();
    } finally {
      this.replays--;
    }
  }
}
