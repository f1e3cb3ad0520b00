// The reader's choice of theme, kept in the browser as {"version": 1, "theme": "dark"}.

export type ChosenTheme = "light" | "dark";

const storageKey = "subpixel.settings";
const version = 1;

function storedSettings(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(storageKey) ?? "{}") as object) };
  } catch {
    return {};
  }
}

export function savedTheme(): ChosenTheme | undefined {
  const { theme } = storedSettings();
  return theme === "light" || theme === "dark" ? theme : undefined;
}

/** Keeps whatever else a later version has stored there. */
export function saveTheme(theme: ChosenTheme): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify({ version, ...storedSettings(), theme }));
  } catch {
    // With storage blocked or full, the choice lasts as long as the page does.
  }
}
