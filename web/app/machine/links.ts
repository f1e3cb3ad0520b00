// The ways out of the playground: to the reference of gba.h, and to the course.

import { element } from "../common/dom.ts";
import { pageLanguage, t } from "../common/locale.ts";
import { siteAddress } from "../common/site.ts";

export function siteLinks(): HTMLElement[] {
  const { reference, home } = MACHINE_FILES.pages[pageLanguage()];
  const toReference = element(
    "a",
    { href: siteAddress(reference), target: "_blank" },
    t("machine.reference"),
  );
  // A lesson has the site's own header.
  if (!document.body.classList.contains("play")) return [toReference];
  // Inside an LMS, work counts only in its frame. Any other frame is too small for the course.
  const staysHere = parent === window || "scorm" in document.documentElement.dataset;
  const target = staysHere ? "_self" : "_blank";
  return [toReference, element("a", { href: siteAddress(home), target }, t("machine.course"))];
}
