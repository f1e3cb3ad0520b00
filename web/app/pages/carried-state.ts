// What goes with the reader from this page to the next: the lab's state and the section to the same
// page in another language, and the embedded form to another page of the site.

import { formatLink, type Link, parseLink } from "../../core/links/link.ts";
import { linkTextIn } from "../../core/links/link-repair.ts";
import { siteAddress } from "../common/site.ts";
import type { LabWithCode } from "../editor/lab-code.ts";

const readingMs = 2000;

/** Ids are the same in every language. Undefined above the first section. */
function sectionInView(): string | undefined {
  const places = [...document.querySelectorAll("article :is(h2, .task, .summary)[id]")];
  return places.findLast((place) => place.getBoundingClientRect().top < 0.7 * innerHeight)?.id;
}

/** The language links scroll away with the header, so the reader has left the section to use one. */
function followReading(): () => string | undefined {
  let lastRead: string | undefined;
  let timer: number | undefined;
  const remember = (): void => {
    if (scrollY > 100) lastRead = sectionInView() ?? lastRead;
  };
  document.querySelector("article")?.addEventListener("click", remember);
  window.addEventListener("hashchange", () => (lastRead = undefined));
  window.addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(remember, readingMs);
  });
  return () => {
    remember();
    return lastRead ?? document.getElementById(location.hash.slice(1))?.id;
  };
}

/** Calls `prepare` with a link just before it is followed, in this tab or in another. */
function beforeFollowing(prepare: (link: HTMLAnchorElement) => void): void {
  for (const type of ["pointerdown", "click"]) {
    document.addEventListener(type, ({ target }) => {
      const link = target instanceof Element ? target.closest("a[href]") : null;
      if (link instanceof HTMLAnchorElement) prepare(link);
    });
  }
}

/** Returns a function that gives the fragment which opens this page as it is now. */
export function carryStateOver(
  started: Promise<LabWithCode>,
  isUnfolding: () => boolean,
): () => string {
  let lab: LabWithCode | undefined;
  started.then(
    (ready) => (lab = ready),
    () => undefined,
  );
  const sectionBeingRead = followReading();
  const fragment = (): string => {
    const arrived = parseLink(linkTextIn({ hash: location.hash, search: "" }));
    const hasStopped = lab?.root.dataset.state !== "ready";
    const { reserved, parameters } = hasStopped ? arrived : (lab?.code.ownLink() ?? arrived);
    const section = sectionBeingRead() ?? arrived.reserved.section;
    const unfold = isUnfolding() ? "1" : reserved.unfold;
    return formatLink({
      reserved: { ...reserved, lang: undefined, theme: undefined, section, unfold },
      parameters,
    });
  };
  beforeFollowing((link) => {
    if (link.matches(".languages a")) link.hash = fragment();
  });
  return fragment;
}

export function goToSection(link: Link | undefined): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // After a reload or the back button, the browser goes back to where the reader was.
  if (visit?.type === "reload" || visit?.type === "back_forward") return;
  document.getElementById(link?.reserved.section ?? "")?.scrollIntoView();
}

export function stayEmbedded(): void {
  if (!document.documentElement.hasAttribute("data-embedded")) return;
  const { theme } = parseLink(location.hash).reserved;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[href]:not([download])")) {
    const isOtherPage = link.pathname.endsWith(".html") && link.pathname !== location.pathname;
    if (!isOtherPage || !link.href.startsWith(siteAddress(""))) continue;
    link.search = "embed";
    if (theme === undefined) continue;
    const own = linkTextIn({ hash: link.hash, search: "" });
    const { reserved, parameters } = parseLink(own);
    const section = own === "" && link.hash !== "" ? link.hash.slice(1) : undefined;
    link.hash = formatLink({ reserved: { section, ...reserved, theme }, parameters });
  }
}
