import type { Session } from "../../core/engine/session.ts";
import type { Presentation } from "../../core/links/apply-link.ts";
import { formatWholeLink, type Link, linkVersion } from "../../core/links/link.ts";
import { listText } from "../../core/links/parts.ts";
import { sourceLanguage } from "../../core/text/language.ts";
import { siteAddress } from "../common/site.ts";

/** The link that shows this very frame. */
export function linkTo(session: Session, shown: Presentation): Link {
  const { lab, frame, playing, rate, written } = session.status();
  const { language } = session.locale;
  const { start, input } = session.run();
  return {
    parameters: Object.entries(start),
    reserved: {
      v: String(linkVersion),
      lab,
      frame: frame > 0 ? String(frame) : undefined,
      paused: playing ? undefined : "1",
      rate: rate === "1" ? undefined : rate,
      lang: language === sourceLanguage ? undefined : language,
      theme: shown.theme,
      controls: listText(shown.controls),
      figures: listText(shown.figures),
      captions: listText(shown.captions),
      write: written?.exercise,
      code: written?.code,
      input: input === "" ? undefined : input,
    },
  };
}

export function addressOf(link: Link): string {
  return `${siteAddress("play.html")}#${formatWholeLink(link)}`;
}

// Firefox opens no address of more than 1,048,576 characters.
export const longestAddress = 1_000_000;

export function isTooLong(link: Link): boolean {
  return addressOf(link).length > longestAddress;
}

/** A project that is too long for a link is never put into one, so only steering is left to drop. */
export function shortEnough(link: Link): Link {
  const reserved = { ...link.reserved, input: undefined, frame: undefined };
  return isTooLong(link) ? { ...link, reserved } : link;
}
