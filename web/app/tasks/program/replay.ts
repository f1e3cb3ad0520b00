// Plays a failed check in the student's lab, and marks the place that it looked at.

import type { Trial } from "../../../core/grading/program/check.ts";
import type { Failure } from "../../../core/grading/program/judge.ts";
import { recordingOf } from "../../../core/grading/program/keys.ts";
import { wholeScreen } from "../../../core/grading/program/screen.ts";
import { element, wantsLessMotion } from "../../common/dom.ts";
import type { LiveLab } from "../../player/live-lab.ts";

// Five seconds. The frames before them are not played out, and the lab's bar goes back to them.
const mostFramesWatched = 300;

let marking: AbortController | undefined;

function markOf({ place }: Failure): HTMLElement | undefined {
  if (!place) return undefined;
  const mark = element("span", { class: "check-place" });
  (["left", "top", "width", "height"] as const).forEach((side, index) => {
    const across = wholeScreen[2 + (index % 2)] ?? 1;
    mark.style[side] = `${(100 * (place[index] ?? 0)) / across}%`;
  });
  return mark;
}

/** It shows at that frame, for as long as the lab has this program and this run. */
function markPlace(lab: LiveLab, failure: Failure): void {
  marking?.abort();
  const mark = markOf(failure);
  if (!mark) return;
  const own = (marking = new AbortController());
  const { program } = lab.session.status();
  let input: string | undefined;
  own.signal.addEventListener("abort", mark.remove.bind(mark));
  const update = (): void => {
    const status = lab.session.status();
    const isThere = status.program === program && status.frame === failure.frame;
    if (isThere && (input ??= lab.session.run().input) === lab.session.run().input)
      lab.root.querySelector('[data-widget="screen"]')?.append(mark);
    else mark.remove();
  };
  lab.use({ showStatus: update, showLayout: update }, own.signal);
  update();
}

/** The lab must have just been set up with the project. */
export function replay(lab: LiveLab, { keys }: Trial, failure: Failure): void {
  const { session } = lab;
  const { frame } = failure;
  const watched = wantsLessMotion() ? 0 : mostFramesWatched;
  session.asOneChange(() => {
    session.setRecording(recordingOf(keys));
    session.seek(String(Math.max(frame - watched, 0)));
    session.setPlaying(true);
    session.pauseAt(String(frame));
  });
  markPlace(lab, failure);
}
