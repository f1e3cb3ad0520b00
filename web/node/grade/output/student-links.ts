// How the summary names a student or a file.

import { html, type Html } from "../../../core/text/html.ts";
import { labelOf, type Row } from "../rows.ts";
import { oneLine } from "./text.ts";

/** The address of each student's page, from the summary. */
export type Addresses = ReadonlyMap<Row, string>;

export function linkTo(
  row: Row,
  addresses: Addresses,
  place = "",
  label = oneLine(row.name || labelOf(row)),
): Html {
  const address = addresses.get(row);
  return address ? html`<a href="${encodeURI(address + place)}">${label}</a>` : html`${label}`;
}

/** A long path may go on to the next line after a / or an _, and so need not within a word. */
export function breakable(text: string): Html[] {
  const pieces = oneLine(text).split(/(?<=[/_])(?=[^/_])/);
  return pieces.map((piece, index) => (index > 0 ? html`<wbr />${piece}` : html`${piece}`));
}
