import { setText } from "../player/dom.ts";
import type { Player } from "../player/player.ts";
import { formatReadout } from "../shared/format-readout.ts";

/** Figures in the text that follow the lab. */
export function connectLiveReadouts({ session, language, readoutListeners }: Player): void {
  for (const span of document.querySelectorAll<HTMLElement>("[data-readout]")) {
    const lab = session.labs.find(({ name }) => name === span.dataset.lab);
    const readout = lab?.readouts.find(({ name }) => name === span.dataset.readout);
    if (!lab || !readout) continue;
    const format = { ...readout, decimals: Number(span.dataset.decimals) };

    readoutListeners.push((readouts, status) => {
      if (status.lab !== lab.name) return;
      setText(span, formatReadout(format, readouts[readout.name], language));
    });
  }
}
