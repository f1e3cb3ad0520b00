// Runs before the page is first painted, so that it never flashes in the other theme.

import { savedTheme } from "./settings.ts";

const theme = savedTheme();
if (theme) document.documentElement.dataset.theme = theme;
