import { saveTheme } from "./settings.ts";

function isDark(): boolean {
  return getComputedStyle(document.documentElement).colorScheme === "dark";
}

export function connectThemeButton(button: HTMLElement): void {
  button.addEventListener("click", () => {
    const theme = isDark() ? "light" : "dark";
    document.documentElement.dataset.theme = theme;
    saveTheme(theme);
  });
}
