import type { DisplayCalls } from "../../core/bridge/calls.ts";

// Custom properties of web/app/styles/theme.css, in the order of Colors in src/ui/theme.hpp.
const engineColors = [
  "surface",
  "sunken",
  "rule",
  "text",
  "muted",
  "accent",
  "on-accent",
  "orange",
  "blue",
  "pink",
  "green",
  "bezel",
  "on-bezel",
];

function sendColors(probe: HTMLElement, engine: DisplayCalls): void {
  engineColors.forEach((name, index) => {
    // Read through a real property, the colour comes back resolved, as rgb().
    probe.style.color = `var(--${name})`;
    const channels = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
    const [red = 0, green = 0, blue = 0] = channels.map(Number);
    engine.setColor(index, red | (green << 8) | (blue << 16) | (0xff << 24));
  });
}

/** Gives ImGui the page's colours, now and whenever the theme changes. */
export function followTheme(probe: HTMLElement, engine: DisplayCalls, wake: () => void): void {
  const update = (): void => {
    sendColors(probe, engine);
    wake();
  };
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update);
  new MutationObserver(update).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  update();
}
