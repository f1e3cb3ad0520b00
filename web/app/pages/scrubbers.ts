// Numbers in the text that can be dragged sideways, typed over, or moved with the arrow keys.

import { type Link, parseLink } from "../../core/links/link.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { NumberField } from "../player/number-field.ts";

const pixelsPerStep = 6;

/** Calls `begin` when a drag starts, and what that returns with the steps travelled since. */
function listenToDrag(input: HTMLInputElement, begin: () => (steps: number) => void): void {
  let startX: number | undefined;
  let drag: ((steps: number) => void) | undefined;

  input.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    startX = event.clientX;
    drag = undefined;
    input.setPointerCapture(event.pointerId);
  });
  input.addEventListener("pointermove", (event) => {
    if (startX === undefined) return;
    const steps = Math.trunc((event.clientX - startX) / pixelsPerStep);
    if (steps !== 0 && !drag) {
      input.blur();
      drag = begin();
    }
    drag?.(steps);
  });
  input.addEventListener("lostpointercapture", () => (startX = undefined));
  // The end of a drag is not a click: on a phone it would bring up the keyboard.
  input.addEventListener(
    "click",
    (event) => {
      if (drag) event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

function connectScrubber(input: HTMLInputElement, lab: LiveLab, start: Link): void {
  const { session } = lab;
  const name = input.dataset.parameter ?? "";
  const labName = input.dataset.lab ?? "";
  // Such as the mode in which this parameter has any effect.
  const companions = parseLink(input.dataset.with ?? "").parameters;

  const openLab = (): void => {
    if (session.status().lab === labName) return;
    lab.open(labName, labName === start.reserved.lab ? start.parameters : []);
  };
  const enter = (text: string): void => {
    openLab();
    session.set([...companions, [name, text]]);
  };
  const beginNudging = (): ((steps: number) => void) => {
    openLab();
    const from = Number(session.status().values[name]);
    return (steps) => {
      enter(session.nudged(name, from, steps));
    };
  };
  const nudge = (steps: number): void => {
    beginNudging()(steps);
  };

  const label = input.dataset.label ?? name;
  const field = new NumberField(input, { name, label, enter, nudge }, lab.notice);
  listenToDrag(input, beginNudging);
  input.readOnly = false;
  lab.use({
    showStatus: (status) => {
      if (status.lab === labName) field.show(status.texts[name] ?? "", Number(status.values[name]));
    },
  });
}

export function connectScrubbers(lab: LiveLab, start: Link): void {
  for (const input of document.querySelectorAll<HTMLInputElement>("input.scrubber")) {
    connectScrubber(input, lab, start);
  }
}
