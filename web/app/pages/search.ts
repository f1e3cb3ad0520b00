// The search index of one language, as a script, which loads even where nothing may be fetched.

import type { Passage } from "../../core/search/find.ts";

/** The builder writes it in. */
declare const PASSAGES: Passage[];

window.subpixelPassages = PASSAGES;
