// play.html: one lab, alone, in the state that its address gives.

import { startLab } from "../player/start.ts";
import { languageOf } from "../shared/apply-link.ts";
import { type Link, parseLink } from "../shared/link.ts";

function currentLink(): Link {
  return parseLink(location.hash || location.search);
}

const language = languageOf(currentLink()) ?? "en";
document.documentElement.lang = language;

void startLab(language, currentLink, (player) => {
  player.statusListeners.push(({ lab }) => {
    const title = player.session.labs.find(({ name }) => name === lab)?.title ?? lab;
    if (!document.title.startsWith(title)) document.title = `${title} · Subpixel`;
  });
  window.addEventListener("hashchange", () => {
    const link = currentLink();
    delete document.documentElement.dataset.theme;
    // Another language needs other fonts.
    if ((languageOf(link) ?? "en") === language) player.follow(link);
    else location.reload();
  });
});
