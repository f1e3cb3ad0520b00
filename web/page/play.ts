// play.html: one lab, alone, in the state that its address gives.

import { askForHeight } from "../player/frame-height.ts";
import type { Follow } from "../player/host.ts";
import { startLab } from "../player/start.ts";
import { languageOf } from "../shared/apply-link.ts";
import { type Link, parseLink } from "../shared/link.ts";
import { linkTextIn } from "../shared/link-repair.ts";
import { savedTheme } from "./settings.ts";

function currentLink(): Link {
  return parseLink(linkTextIn(location) || location.hash);
}

const language = languageOf(currentLink()) ?? "en";
document.documentElement.lang = language;

/** A link's own theme then comes on top. */
function showChosenTheme(): void {
  const theme = savedTheme();
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
}
showChosenTheme();

const follow: Follow = (player, link) => {
  showChosenTheme();
  player.follow(link);
};

const started = startLab(language, currentLink, follow, (player) => {
  player.statusListeners.push(({ lab }) => {
    const title = player.session.labs.find(({ name }) => name === lab)?.title ?? lab;
    if (!document.title.startsWith(title)) document.title = `${title} · Subpixel`;
  });
  window.addEventListener("hashchange", () => {
    const link = currentLink();
    // Another language needs other fonts.
    if ((languageOf(link) ?? "en") === language) follow(player, link);
    else location.reload();
  });
});
askForHeight(started);
