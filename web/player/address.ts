import type { Session } from "../engine/session.ts";
import type { Presentation } from "../shared/apply-link.ts";
import type { Language } from "../shared/language.ts";
import { formatWholeLink, type Link, linkVersion } from "../shared/link.ts";
import { siteAddress } from "./site.ts";

function controlsText(controls: string[] | undefined): string | undefined {
  return controls?.length === 0 ? "none" : controls?.join(",");
}

/** The link that shows this very frame. */
export function linkTo(session: Session, language: Language, shown: Presentation): Link {
  const { lab, frame, playing, rate, written } = session.status();
  const { start, input } = session.run();
  return {
    parameters: Object.entries(start),
    reserved: {
      v: String(linkVersion),
      lab,
      frame: frame > 0 ? String(frame) : undefined,
      paused: playing ? undefined : "1",
      rate: rate === "1" ? undefined : rate,
      lang: language === "en" ? undefined : language,
      theme: shown.theme,
      controls: controlsText(shown.controls),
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
const longestAddress = 1_000_000;

export function isTooLong(link: Link): boolean {
  return addressOf(link).length > longestAddress;
}

/** Only steering can make a link too long. */
export function withoutSteering({ reserved, parameters }: Link): Link {
  return { reserved: { ...reserved, input: undefined, frame: undefined }, parameters };
}
