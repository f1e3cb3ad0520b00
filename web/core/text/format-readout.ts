import type { ReadoutValue } from "../bridge/readouts.ts";
import type { Readout } from "../bridge/shapes.ts";
import type { Translate } from "./messages.ts";

function formatNumber(readout: Readout, value: number): string {
  if (readout.share) return `${(value * 100).toFixed(readout.decimals)}%`;
  // Not toLocaleString, whose first call holds up the first frame.
  const text = value
    .toFixed(readout.decimals)
    .replace(/(\.\d*?)0+$/, "$1")
    .replace(/\.$/, "");
  return text === "-0" ? "0" : text;
}

/** A readout as text, without its unit. */
export function formatReadout(
  readout: Readout,
  value: ReadoutValue | undefined,
  t: Translate,
): string {
  if (value === null || value === undefined) return "–";
  if (typeof value === "number") return formatNumber(readout, value);
  if (typeof value === "boolean") return value ? t("player.yes") : t("player.no");
  if (typeof value === "string")
    return readout.options?.find(({ name }) => name === value)?.label ?? value;

  const format = (item: ReadoutValue): string => formatReadout(readout, item, t);
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).map(([field, item]) => `${field}: ${format(item)}`);
    return fields.join("; ");
  }
  if (value.length === 0) return "–";
  const items = value.map(format);
  const isNested = value.some((item) => item instanceof Object);
  return isNested ? `(${items.join(") (")})` : items.join(", ");
}
