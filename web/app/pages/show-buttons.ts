import { type Link, parseLink } from "../../core/links/link.ts";
import { part } from "../common/dom.ts";
import type { LiveLab } from "../player/live-lab.ts";

export interface ShowButtons {
  /** A button pressed while the engine was loading is not lost. */
  lastPressed(): Link | undefined;
  sendTo(lab: LiveLab): void;
}

/** "Show me" buttons, each of which holds a whole state of the lab. */
export function connectShowButtons(): ShowButtons {
  const buttons = document.querySelectorAll<HTMLElement>("[data-show]");
  let pressed: Link | undefined;
  let lab: LiveLab | undefined;

  for (const button of buttons) {
    button.addEventListener("click", () => {
      for (const other of buttons) other.classList.toggle("shown", other === button);
      pressed = parseLink(button.dataset.show ?? "");
      lab?.follow(pressed);
      lab?.reveal(button.dataset.reveal);
      // Beside a lesson it is in view already.
      if (document.body.classList.contains("home")) {
        part(document, ".lab").scrollIntoView({ block: "nearest" });
      }
    });
  }
  return {
    lastPressed: () => pressed,
    sendTo(started) {
      lab = started;
    },
  };
}
