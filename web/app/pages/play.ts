// play.html: one lab, alone, in the state that its address gives.

import { type Link, parseLink } from "../../core/links/link.ts";
import { linkTextIn } from "../../core/links/link-repair.ts";
import {
  type Language,
  matchLanguage,
  sourceLanguage,
  type Translated,
} from "../../core/text/language.ts";
import { loadText } from "../common/assets.ts";
import { languages } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { addPresentButton } from "../present/present-button.ts";
import { askForHeight } from "./frame-height.ts";
import type { Follow } from "./host.ts";
import { savedTheme } from "./settings.ts";
import { startLab } from "./start-lab.ts";

function currentLink(): Link {
  return parseLink(linkTextIn(location) || location.hash);
}

function languageOf({ reserved }: Link): Language {
  return matchLanguage(reserved.lang ?? "", languages) ?? sourceLanguage;
}

/** The builder writes it in: the script with this page's text, in each language. */
declare const TEXT_SCRIPTS: Translated<string>;

const language = languageOf(currentLink());
document.documentElement.lang = language;
const text = loadText(TEXT_SCRIPTS[language]);

/** A link's own theme then comes on top. */
function showChosenTheme(): void {
  const theme = savedTheme();
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
}
showChosenTheme();

const follow: Follow = (lab, link) => {
  showChosenTheme();
  lab.follow(link);
};

function connect(lab: LiveLab): void {
  addPresentButton(lab);
  lab.use({
    showStatus: (status) => {
      const title = lab.session.labs.find(({ name }) => name === status.lab)?.title ?? "";
      if (!document.title.startsWith(title)) document.title = `${title} · Subpixel`;
    },
  });
  window.addEventListener("hashchange", () => {
    const link = currentLink();
    // Another language needs other text and fonts.
    if (languageOf(link) === language) follow(lab, link);
    else location.reload();
  });
}

askForHeight(startLab({ text, connect, firstLink: currentLink, follow }));
