// The script that is fetched when sound is first turned on.

import { WebAudioSpeaker } from "../machine/speaker.ts";

(window.subpixelMachine ??= {}).speaker = (context) => new WebAudioSpeaker(context);
