import { html } from "../../../core/text/html.ts";
import { documentOf, labShell, type Place } from "./page.ts";

export function playPage(place: Place): string {
  const head = html`<link rel="stylesheet" href="${place.asset("playStyle")}" />
    <script defer src="${place.asset("playScript")}"></script>`;
  const body = html`<body class="play">
    <main>${labShell(place.language)}</main>
  </body>`;
  return documentOf(place, "Subpixel", head, body);
}
