import { decodeText } from "../../web/core/text/decode.ts";
import { textFileOf } from "../../web/core/text/text-file.ts";

/** A file with this content, as a page hands it on once the user has chosen it. */
export function chosenFile(content, name) {
  return textFileOf(new File([content], name), decodeText);
}
