// The row that a file begins with: whose work it is, or why it cannot be marked.

import { decodeText } from "../../core/text/decode.ts";
import type { Translate } from "../../core/text/messages.ts";
import {
  BadHandIn,
  type HandIn,
  type HandInFault,
  readHandIn,
} from "../../core/work/hand-in-file.ts";
import { UsageError } from "../source-file.ts";
import { type FoundFile, UnreadableFile } from "./input/found-file.ts";
import type { Row } from "./rows.ts";
import type { Scheme } from "./scheme.ts";

function faultInWords(fault: HandInFault, t: Translate): string {
  switch (fault.kind) {
    case "newer":
      return t("grade.newerFile", { version: fault.version });
    case "entry":
      return t("grade.damagedEntry", { name: fault.name });
    default:
      return t(`grade.faults.${fault.kind}`);
  }
}

function causeOf(error: unknown, t: Translate): string {
  if (error instanceof UnreadableFile) return t(`grade.problems.${error.problem}`);
  if (error instanceof BadHandIn) return faultInWords(error.fault, t);
  // Such as a text that is more than a string can hold.
  if (error instanceof RangeError) return t("grade.faults.damaged");
  throw error;
}

/** Undefined if it is this course's. */
function otherCourseNote(handIn: HandIn, { outline, t }: Scheme): string | undefined {
  const { otherCourse: title, student, tasks } = handIn;
  // A copy of our lessons' folder has no id.
  const isOurOwn = outline.id === undefined && outline.title === "Subpixel" && title === "Subpixel";
  if (title !== undefined && !isOurOwn) return t("grade.notes.otherCourse", { title });
  // The first progress files do not name their course.
  const isStranger = !student && tasks.size > 0 && !outline.tasks.some((task) => tasks.has(task));
  return isStranger ? t("grade.notes.otherTasks") : undefined;
}

/** A file that cannot be marked has its row already. */
export async function readRow(
  found: FoundFile,
  scheme: Scheme,
): Promise<{ row: Row; handIn?: HandIn }> {
  const nobody = { file: found.path, id: "", name: "" };
  let handIn;
  try {
    handIn = readHandIn(await found.read(), scheme.outline, decodeText);
  } catch (error) {
    const cause = causeOf(error, scheme.t);
    if (found.path === "") throw new UsageError(cause);
    return { row: { ...nobody, status: "unreadable", notes: [cause] } };
  }

  const named = { ...nobody, ...handIn.student };
  const stranger = otherCourseNote(handIn, scheme);
  if (stranger !== undefined)
    return { row: { ...named, status: "other-course", notes: [stranger] } };
  return { row: { ...named, status: "marked", notes: [] }, handIn };
}

/** One student's zip is one row, though it be a whole project or a Word document. */
export function rowsOfZip(zip: string, rows: Row[], t: Translate): Row[] {
  const read = rows.filter(({ status }) => status !== "unreadable");
  const others = rows.filter(({ status }) => status === "unreadable");
  // With several hand-ins in it, it is a class's.
  if (read.length > 1 || others.length === 0) return rows;

  const likeliest = others.find(({ file }) => /\.json$/i.test(file)) ?? others[0];
  const details = {
    count: others.length,
    file: likeliest?.file.slice(zip.length + 1) ?? "",
    cause: likeliest?.notes.join(" ") ?? "",
  };
  const [only] = read;
  if (only) return [{ ...only, notes: [...only.notes, t("grade.notes.alsoInZip", details)] }];
  const isDocument = others.some(({ file }) => /\/(\[Content_Types]\.xml|mimetype)$/.test(file));
  const note = isDocument ? t("grade.faults.zip") : t("grade.notes.noneInZip", details);
  return [{ file: zip, id: "", name: "", status: "unreadable", notes: [note] }];
}
