// CodeMirror adds its styles in a <style> element, which a Content Security Policy of 'self'
// blocks. A constructed sheet is allowed.

import { StyleModule } from "style-mod";

export function adoptEditorStyles(): void {
  if (!("adoptedStyleSheets" in document)) return;
  const sheet = new CSSStyleSheet();
  const mounted = new Set<StyleModule>();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  StyleModule.mount = (_root, modules): void => {
    const count = mounted.size;
    for (const module of [modules].flat()) mounted.add(module);
    // To replace the sheet has the browser style the page again.
    if (mounted.size === count) return;
    sheet.replaceSync([...mounted].map((module) => module.getRules()).join("\n"));
  };
}
