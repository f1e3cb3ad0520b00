import type { Readouts } from "../../core/bridge/readouts.ts";
import type { LabDescription, Readout } from "../../core/bridge/shapes.ts";
import { formatReadout } from "../../core/text/format-readout.ts";
import { element, part, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";

/** The screen in words, and every readout as labelled text. Screen readers have them even while the drawer is shut. */
export class ValuesDrawer {
  private outputs: [Readout, HTMLOutputElement][] = [];

  constructor(private readonly drawer: HTMLElement) {}

  showLab(lab: LabDescription): void {
    this.outputs = lab.readouts.map((readout) => [
      readout,
      // An output is a live region by default, which would talk without end.
      element("output", { id: `readout-${readout.name}`, "aria-live": "off" }),
    ]);
    const rows = this.outputs.map(([{ label, unit }, output]) =>
      element(
        "div",
        { class: "readout" },
        element("label", { for: output.id }, label),
        element("span", {}, output, element("small", {}, unit)),
      ),
    );
    this.drawer.replaceChildren(part(this.drawer, "p"), ...rows);
  }

  /** A change is read out only in a paused lab: a playing one would talk without end. */
  describe(words: string, isPlaying: boolean): void {
    const paragraph = part(this.drawer, "p");
    paragraph.setAttribute("aria-live", isPlaying ? "off" : "polite");
    setText(paragraph, words);
  }

  show(readouts: Readouts): void {
    for (const [readout, output] of this.outputs) {
      const value = readouts[readout.name];
      output.classList.toggle("list", Array.isArray(value));
      setText(output, formatReadout(readout, value, t));
    }
  }
}
