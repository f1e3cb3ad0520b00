// Runs before the page is first painted, so that it never flashes in another form.

import { savedTheme } from "./settings.ts";

const theme = savedTheme();
if (theme) document.documentElement.dataset.theme = theme;

// An embedded lesson goes without the site's navigation.
document.documentElement.toggleAttribute(
  "data-embedded",
  new URLSearchParams(location.search).has("embed"),
);
