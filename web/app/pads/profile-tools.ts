// Export and import, at the foot of the mapper.

import { BadProfileFile, readProfileFile, writeProfileFile } from "../../core/pads/profile-file.ts";
import { element } from "../common/dom.ts";
import { connectFilePicker, saveJsonFile } from "../common/files.ts";
import { t } from "../common/locale.ts";
import type { Profiles } from "./profiles.ts";

export function profileTools(profiles: Profiles, onImport: () => void): HTMLElement[] {
  const exportButton = element("button", { type: "button", class: "button" }, t("pads.export"));
  const importButton = element("button", { type: "button", class: "button" }, t("pads.import"));
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const feedback = element("p", { role: "status" });
  const tell = (words: string, isFault = false): void => {
    feedback.className = isFault ? "mapper-warning" : "";
    feedback.replaceChildren(words);
  };

  exportButton.addEventListener("click", () => {
    const all = profiles.all();
    if (all.length > 0) saveJsonFile("subpixel-profiles.json", writeProfileFile(all));
    tell(all.length > 0 ? t("pads.exported", { count: all.length }) : t("pads.nothingToExport"));
  });
  connectFilePicker(
    importButton,
    picker,
    async (file) => {
      try {
        const imported = await readProfileFile(file, t);
        profiles.save(imported);
        tell(t("pads.imported", { name: file.name, count: imported.length }));
        onImport();
      } catch (error) {
        if (!(error instanceof BadProfileFile)) throw error;
        tell(error.message, true);
      }
    },
    (words) => {
      tell(words, true);
    },
  );
  return [
    element("div", { class: "mapper-buttons" }, exportButton, importButton, picker),
    feedback,
  ];
}
