// The script that is fetched when Present is first pressed.

import { Presentation } from "../present/presentation.ts";

window.subpixelPresent = (lab, steps) => new Presentation(lab, steps);
