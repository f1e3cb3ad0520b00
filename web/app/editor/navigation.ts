// Going to a name's definition or to an included file, and back again.

import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { CodeDefinition } from "../../core/bridge/shapes.ts";
import type { Files } from "../../core/project/files.ts";
import { definitionOf, type Scope } from "../../core/project/names.ts";
import { includedFile, includesIn } from "../../core/project/paths.ts";
import { type Place, search } from "../../core/project/search.ts";
import { t } from "../common/locale.ts";

/** The keys and the click that go to a definition and back. `goBack` says whether it could. */
export function navigationKeys(goToDefinition: () => void, goBack: () => boolean): Extension {
  const run = (): boolean => {
    goToDefinition();
    return true;
  };
  return [
    keymap.of([
      { key: "F12", run },
      // On a Mac, Alt+← goes back a word.
      { key: "Alt-ArrowLeft", mac: "Ctrl--", run: goBack },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        if (event.button !== 0 || !(event.ctrlKey || event.metaKey)) return false;
        view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
        return run();
      },
    }),
  ];
}

/** The text may have changed since the definition was read, so this is the name's nearest place. */
function placeOf({ name, file, line, column }: CodeDefinition, files: Files): Place {
  const lines = new Map([[file, files.get(file) ?? ""]]);
  const distance = (place: Required<Place>): number =>
    1000 * Math.abs(place.line - line) + Math.abs(place.column - column);
  const uses = search(lines, { text: name, matchesCase: true, isWholeWord: true });
  const [nearest] = uses.sort((one, other) => distance(one) - distance(other));
  return nearest ?? { file, line, column };
}

/** A header defines a name where it first has it outside a comment. */
function placeInHeader(name: string, file: string, files: Files): Place | undefined {
  const text = files.get(file);
  if (typeof text !== "string") return undefined;
  const code = new Map([[file, text.replace(/\/\/.*/g, "")]]);
  return search(code, { text: name, matchesCase: true, isWholeWord: true })[0];
}

/**
 * Where the name or the #include at the cursor leads, or else words that say why it leads nowhere.
 * `scope.before` and `after` are the line on each side of the cursor.
 */
export function targetOf(
  definitions: readonly CodeDefinition[],
  scope: Scope,
  after: string,
  builtInHeader: string,
): Place | string {
  const { files, file } = scope;
  const near = scope.before.slice(-300);
  const [included] = includesIn(near + after.slice(0, 300));
  if (included !== undefined) {
    const path = includedFile(files, file, included);
    return path === undefined
      ? t("project.notInProject", { name: included })
      : { file: path, line: 1 };
  }
  const start = /\w*$/.exec(near)?.[0] ?? "";
  const name = start + (/^\w*/.exec(after)?.[0] ?? "");
  if (!/^[a-z_]/i.test(name)) return t("project.noName");
  const before = near.slice(0, near.length - start.length);
  const found = definitionOf(definitions, { ...scope, before }, name);
  if (!found) return t("project.noDefinition", { name });
  if (found.line > 0 && files.has(found.file)) return placeOf(found, files);
  return (
    placeInHeader(name, builtInHeader, files) ??
    t("project.inLibrary", { name, detail: found.detail })
  );
}
