// Tells the page around a framed lab how tall the frame should be.
//
// The screen's size follows --room, which is the frame's height as the host chose it. If it followed
// a height that we had asked for, the two would chase each other.

import { send } from "../embed/messages.ts";
import type { LiveLab } from "../player/live-lab.ts";

const roomyHeight = 640;
// A host's answer may be short by the frame's border, or have a margin of its own added.
const mostBorder = 12;
const mostMargin = 120;

export function askForHeight(started: Promise<LiveLab>): void {
  if (parent === window) return;
  const asked = new Set<number>();
  let lastAsked = 0;
  let lastHeight = 0;
  let border = 0;

  const ask = (): void => {
    const needed = Math.ceil(document.body.getBoundingClientRect().height);
    if (needed === 0) return;
    const height = (lastAsked = needed + border);
    asked.add(needed).add(height);
    send(parent, { type: "resize", height });
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
    parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
  };

  const followRoom = (): void => {
    if (innerHeight === lastHeight) return;
    lastHeight = innerHeight;
    const isAnswer = [...asked].some(
      (height) => innerHeight >= height - mostBorder && innerHeight <= height + mostMargin,
    );
    // No room is more than the display, so that even a host that adds more than that comes to an end.
    const room = isAnswer ? roomyHeight : Math.min(innerHeight, screen.height);
    document.documentElement.style.setProperty("--room", `${room}px`);

    const shortfall = asked.has(innerHeight) ? 0 : lastAsked - innerHeight;
    if (border > 0 || shortfall <= 0 || shortfall > mostBorder) return;
    border = shortfall;
    ask();
  };
  window.addEventListener("resize", followRoom);
  followRoom();

  const watch = (): void => {
    new ResizeObserver(ask).observe(document.body);
  };
  started.then(watch, watch);
}
