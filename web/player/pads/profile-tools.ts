// Export and import, at the foot of the mapper.

import { element } from "../dom.ts";
import { connectFilePicker, saveJsonFile } from "../files.ts";
import { BadProfileFile, readProfileFile, writeProfileFile } from "./profile-file.ts";
import type { Profiles } from "./profiles.ts";
import type { PadStrings } from "./strings.ts";

export function profileTools(
  profiles: Profiles,
  say: PadStrings,
  onImport: () => void,
): HTMLElement[] {
  const exportButton = element("button", { type: "button", class: "button" }, say.export);
  const importButton = element("button", { type: "button", class: "button" }, say.import);
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const feedback = element("p", { role: "status" });
  const tell = (words: string, isFault = false): void => {
    feedback.className = isFault ? "mapper-warning" : "";
    feedback.replaceChildren(words);
  };

  exportButton.addEventListener("click", () => {
    const all = profiles.all();
    if (all.length > 0) saveJsonFile("subpixel-profiles.json", writeProfileFile(all));
    tell(all.length > 0 ? say.exported(all.length) : say.nothingToExport);
  });
  connectFilePicker(importButton, picker, async (file) => {
    try {
      const imported = await readProfileFile(file, say);
      profiles.save(imported);
      tell(say.imported(file.name, imported.length));
      onImport();
    } catch (error) {
      if (!(error instanceof BadProfileFile)) throw error;
      tell(error.message, true);
    }
  });
  return [
    element("div", { class: "mapper-buttons" }, exportButton, importButton, picker),
    feedback,
  ];
}
