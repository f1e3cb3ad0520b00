import { t } from "../common/locale.ts";

const whole = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function count(cycles: number): string {
  return whole.format(cycles);
}

/** Seven characters at most. */
export function shortCount(cycles: number): string {
  return (cycles < 1e6 ? whole : compact).format(cycles);
}

export function percent(part: number, all: number): string {
  const share = (100 * part) / all;
  return part > 0 && share < 0.05 ? "<0.1%" : `${share.toFixed(1)}%`;
}

/** What some of a cost went on, such as "library 1,200 · DMA 300". */
export function ofWhich({ library, dma }: { library: number; dma: number }): string {
  const parts = [
    library > 0 && t("profiler.inLibrary", { cycles: count(library) }),
    dma > 0 && t("profiler.inDma", { cycles: count(dma) }),
  ];
  return parts.filter((part) => part !== false).join(" · ");
}
