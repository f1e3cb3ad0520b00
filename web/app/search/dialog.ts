import { find, type Match, type Passage } from "../../core/search/find.ts";
import { element, isForInputMethod, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { siteAddress } from "../common/site.ts";

function resultOf({ passage, excerpt }: Match): HTMLElement {
  const pieces = excerpt.map((piece, index) =>
    index % 2 === 0 ? piece : element("mark", {}, piece),
  );
  const link = element(
    "a",
    { href: `${siteAddress(passage.page)}#${passage.id}` },
    element("strong", {}, passage.title),
    " ",
    element("small", {}, passage.place),
    element("span", {}, ...pieces),
  );
  return element("li", {}, link);
}

/** Up and down go through the field and the results. Enter in the field opens the first. */
function listenToKeys(dialog: HTMLDialogElement, field: HTMLInputElement): void {
  dialog.addEventListener("keydown", (event) => {
    if (isForInputMethod(event)) return;
    const stops: HTMLElement[] = [field, ...dialog.querySelectorAll("a")];
    const here = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === "Enter" && here === 0) stops[1]?.click();
    else if (event.key === "ArrowDown") stops[here + 1]?.focus();
    else if (event.key === "ArrowUp") stops[here - 1]?.focus();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
}

/** It opens before the passages arrive, so that no key is lost. */
export function openSearchDialog(arriving: Promise<readonly Passage[]>): void {
  const field = element("input", {
    type: "search",
    "aria-label": t("search.title"),
    placeholder: t("search.title"),
    maxlength: 100,
    autocapitalize: "off",
  });
  const close = element("button", { type: "button", "aria-label": t("search.close") }, "×");
  const status = element("p", { role: "status" }, t("search.invitation"));
  const list = element("ol");
  const dialog = element(
    "dialog",
    { class: "search-dialog", "aria-label": t("search.title") },
    element("div", { role: "search" }, field, close),
    status,
    list,
  );

  const showMatches = (passages: readonly Passage[]): void => {
    const query = field.value.trim();
    const matches = find(passages, query);
    const outcome =
      matches.length === 0
        ? t("search.nothing", { query })
        : t("search.count", { count: matches.length });
    setText(status, query === "" ? t("search.invitation") : outcome);
    list.replaceChildren(...matches.map(resultOf));
  };
  const showFailure = (error: unknown): void => {
    setText(status, error instanceof Error ? error.message : String(error));
  };
  const search = (): void => void arriving.then(showMatches, showFailure);
  field.addEventListener("input", search);
  search();
  listenToKeys(dialog, field);
  // A click on the backdrop comes to the dialog itself. A result may be on this very page.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target as Element).closest("a, button")) dialog.close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}
