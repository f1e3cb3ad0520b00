import { formatReadout } from "../../core/text/format-readout.ts";
import { setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";

/** Figures in the text that follow the lab. */
export function connectLiveReadouts(live: LiveLab): void {
  for (const span of document.querySelectorAll<HTMLElement>("[data-readout]")) {
    const lab = live.session.labs.find(({ name }) => name === span.dataset.lab);
    const readout = lab?.readouts.find(({ name }) => name === span.dataset.readout);
    if (!lab || !readout) continue;
    const format = { ...readout, decimals: Number(span.dataset.decimals) };

    live.use({
      showReadouts: (readouts, status) => {
        if (status.lab !== lab.name) return;
        setText(span, formatReadout(format, readouts[readout.name], t));
      },
    });
  }
}
